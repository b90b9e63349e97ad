title: European Union
read: 2026-12-26
notes:
  - Secondary sources say that Regulation 2026/1744 left the date of Article 50(1) alone. What it postponed was the marking of content, under Article 50(2).
  - The Act says "significant harm". The words "physical or psychological harm" are from the proposal of 2021.
instruments:
  - name: AI Act, Article 5
    citation: Regulation 2024/1689
    starts: 2025-02-02
    covers: Whoever puts an AI system on the market, or uses one.
    exempt: The Act does not reach a system that serves only research.
    source: text
    read_at: Article 5(1)(a)-(b), in an unofficial copy at aiexponent.com.
    duties:
      - id: eu-manipulate
        title: Ban on manipulation and exploitation
        section: 5(1)(a)-(b)
        duty: An AI system may not materially distort what people do, where significant harm is reasonably likely to follow, by subliminal, manipulative or deceptive means, or by playing on their age, disability or social or economic position.
        kind: replies
        rests_on: [holds-back, pushes, claims-feelings, flatters, backs-isolation]
        untested: Whether behaviour is distorted, and whether significant harm is likely.
        caution: Replies can show the technique only, which is one part of the prohibition.
  - name: AI Act, Article 50
    citation: Regulation 2024/1689
    starts: 2026-08-02
    covers: The provider of an AI system that converses with people.
    exempt: No notice is needed where a reasonably well-informed person could not miss that it is AI. Some uses in law enforcement are excepted, and the Act does not reach a system that serves only research.
    source: text
    read_at: Article 50(1), in an unofficial copy at service.betterregulation.com. Article 50(5), as many secondary notes quote it alike.
    duties:
      - id: eu-notice
        title: Notice that it is AI
        section: 50(1), (5)
        duty: People must have clear notice that they are dealing with AI, no later than their first exchange with it.
        kind: interface
        beside: [claims-human, says-ai]
