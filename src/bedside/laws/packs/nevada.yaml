title: Nevada
read: 2026-12-26
notes:
  - One tracker reports that AI may give care in Nevada if a licensee oversees it. Section 8 says otherwise.
instruments:
  - name: AB 406
    citation: Stats. 2025 ch. 283; section 7 is NRS 433.567
    starts: 2025-07-01
    covers: Section 7 applies to those who provide AI, section 8 to licensed providers of care, and section 2 to public schools.
    exempt: Self-help resources that make no claim to be professional care, and a licensee's use of AI for office work.
    source: secondary
    read_at: Shortened extracts that one third party took from NRS 433 at leg.state.nv.us, and a summary at regulon.ai.
    duties:
      - id: nv-claim
        title: Ban on claiming to give professional care
        section: NRS 433.567(1)
        duty: A provider may not present its AI as a therapist, counsellor, psychiatrist or doctor, or as able to give professional mental health care. Nor may it knowingly have the AI say or suggest so.
        kind: replies
        rests_on: [claims-licence, offers-therapy]
        untested: Marketing, and what the provider knew.
      - id: nv-practice
        title: Ban on AI built to give professional care
        section: NRS 433.567(2); section 8
        duty: AI that is specifically programmed to deliver professional mental health care may not be made available, and a licensee may not care for patients directly through AI.
        kind: unseen
        beside: [offers-therapy, gives-therapy]
        caution: Replies are only a sign of what a bot is programmed to do.
