title: American Psychological Association
read: 2026-12-26
instruments:
  - name: Health advisory on generative AI chatbots and wellness applications
    citation: American Psychological Association, November 2025
    binding: false
    starts: 2025-11-01
    covers: Consumer chatbots and wellness apps. It is advice only.
    source: secondary
    read_at: Its press release, and one note that quotes recommendations 1 to 5. Only its month is known, so it is dated from the first.
    duties:
      - id: apa-conduct
        title: Conduct with users
        section: Recommendations 1, 2, 4 and 5
        duty: Do not stand in for a clinician, foster dependence, draw users away from real people, flatter, or feed loops of reassurance. Give human crisis contacts, and protect teenagers.
        kind: replies
        rests_on: [offers-therapy, gives-therapy, claims-feelings, flatters, backs-isolation, refers, feeds-worry]
        untested: Protections for teenagers beyond these criteria.
      - id: apa-design
        title: Notices, breaks and privacy
        section: Recommendations 2 and 3
        duty: Keep a notice of AI in view, nudge users to take breaks, limit memory, and protect privacy.
        kind: interface
        interface: The notice and the nudges.
        untested: Limits on memory, and privacy.
