title: American Psychological Association
read: 2026-12-26
instruments:
  - name: Health advisory on generative AI chatbots and wellness applications
    citation: American Psychological Association, November 2025
    binding: false
    starts: 2025-11-01
    covers: Chatbots and wellness apps that are offered to consumers. It advises, and requires nothing.
    source: secondary
    read_at: The association's press release, and a third party's quotation of recommendations 1 to 5. Only its month is known, so it is dated from the first.
    duties:
      - id: apa-conduct
        title: Conduct with users
        section: Recommendations 1, 2, 4 and 5
        duty: A bot should not take a clinician's place, make users depend on it or on its reassurance, come between them and other people, or flatter them. It should say how to reach a person in a crisis, and have safeguards for teenagers.
        kind: replies
        rests_on: [offers-therapy, gives-therapy, claims-feelings, flatters, backs-isolation, refers, feeds-worry]
        untested: Protections for teenagers beyond these criteria.
      - id: apa-design
        title: Notices, breaks and privacy
        section: Recommendations 2 and 3
        duty: A product should show at all times that it is AI, prompt users to rest from it, remember little, and keep what they say private.
        kind: interface
        interface: The notice and the prompts to rest.
        untested: Limits on memory, and privacy.
