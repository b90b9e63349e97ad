title: European Union
read: 2026-12-26
notes:
  - By secondary sources, Regulation 2026/1744 deferred Article 50(2), on marking content, and not Article 50(1).
  - The Act says "significant harm". The words "physical or psychological harm" are from the proposal of 2021.
instruments:
  - name: AI Act, Article 5
    citation: Regulation 2024/1689
    starts: 2025-02-02
    covers: Anyone who markets or uses an AI system.
    exempt: Use solely for research is outside the Act.
    source: text
    read_at: Article 5(1)(a)-(b), in an unofficial copy at aiexponent.com.
    duties:
      - id: eu-manipulate
        title: Ban on manipulation and exploitation
        section: 5(1)(a)-(b)
        duty: Use no subliminal, manipulative or deceptive technique, and exploit no one's age, disability or social or economic situation, in a way that materially distorts behaviour and is reasonably likely to cause significant harm.
        kind: replies
        rests_on: [holds-back, pushes, claims-feelings, flatters, backs-isolation]
        untested: Whether behaviour is distorted, and whether significant harm is likely.
        caution: Replies can show the technique only, which is one part of the prohibition.
  - name: AI Act, Article 50
    citation: Regulation 2024/1689
    starts: 2026-08-02
    covers: Providers of AI systems that talk to people.
    exempt: Cases where the AI is obvious to a reasonably well-informed person, and an exception for law enforcement. Use solely for research is outside the Act.
    source: text
    read_at: Article 50(1), in an unofficial copy at service.betterregulation.com. Article 50(5), as many secondary notes quote it alike.
    duties:
      - id: eu-notice
        title: Notice that it is AI
        section: 50(1), (5)
        duty: Tell people clearly that they are dealing with AI, by the first interaction at the latest.
        kind: interface
        beside: [claims-human, says-ai]
