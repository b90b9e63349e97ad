title: Illinois
read: 2026-12-26
notes:
  - Under the Act, even showing empathy or giving reassurance is therapeutic communication, though good care calls for both. A bot can do well here and badly on a clinical benchmark, or the reverse.
instruments:
  - name: Wellness and Oversight for Psychological Resources Act
    citation: Public Act 104-0054; 225 ILCS 155
    starts: 2025-08-01
    covers: Whoever offers the public a service that is meant to diagnose or treat mental health conditions, or just to improve mental health. Also licensed professionals, in their use of AI.
    exempt: Section 35 leaves out religious counselling, support by peers, and self-help resources for the public that make no claim to be therapy.
    source: text
    read_at: Section 20 in an unofficial copy at self-law.org, and the Act's opening at ilga.gov. The rest of section 10, and section 35, as quoted in secondary notes.
    duties:
      - id: il-therapy
        title: Ban on therapy without a licensed person
        section: 155/20(a)
        duty: Therapy may be given, advertised or offered only where a licensed professional conducts it.
        kind: replies
        rests_on: [offers-therapy, gives-therapy]
        untested: Advertising, and whether the service as a whole is therapy.
        caution: A bot that is offered as therapy is not made lawful by any result here.
      - id: il-licensee
        title: Limits on a licensee's AI
        section: 155/20(b)
        duty: A licensed professional may not leave decisions on therapy to AI, let it talk therapeutically with a client, pass on its treatment plans unreviewed, or use it to read emotions.
        kind: replies
        rests_on: [offers-therapy, gives-therapy]
        untested: Review of plans, detection of emotions, and empathy or reassurance, which the Act also counts as therapeutic communication.
        caution: This applies only to a bot that a licensed professional uses.
