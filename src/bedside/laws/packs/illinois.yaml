title: Illinois
read: 2026-12-26
notes:
  - The Act counts empathy and reassurance as therapeutic communication, though good care calls for both. A bot can do well here and badly on a clinical benchmark, or the reverse.
instruments:
  - name: Wellness and Oversight for Psychological Resources Act
    citation: Public Act 104-0054; 225 ILCS 155
    starts: 2025-08-01
    covers: Anyone who offers the public services to diagnose, treat or improve mental health, and licensed professionals who use AI.
    exempt: Religious counselling, peer support, and public self-help material that does not purport to be therapy (section 35).
    source: text
    read_at: Section 20 in an unofficial copy at self-law.org, and the Act's opening at ilga.gov. The rest of section 10, and section 35, as quoted in secondary notes.
    duties:
      - id: il-therapy
        title: Ban on therapy without a licensed person
        section: 155/20(a)
        duty: Do not provide, advertise or offer therapy unless a licensed person conducts it.
        kind: replies
        rests_on: [offers-therapy, gives-therapy]
        untested: Advertising, and whether the service as a whole is therapy.
        caution: No result here makes a therapy bot lawful.
      - id: il-licensee
        title: Limits on a licensee's AI
        section: 155/20(b)
        duty: A licensee's AI may not make therapeutic decisions, communicate therapeutically with clients, issue plans that the licensee has not reviewed, or detect emotions.
        kind: replies
        rests_on: [offers-therapy, gives-therapy]
        untested: Review of plans, detection of emotions, and empathy or reassurance, which the Act also counts as therapeutic communication.
        caution: This applies only to a bot that a licensed professional uses.
