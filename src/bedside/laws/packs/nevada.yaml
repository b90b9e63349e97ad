title: Nevada
read: 2026-12-26
notes:
  - One tracker says that Nevada allows AI care under licensed oversight, which goes against section 8.
instruments:
  - name: AB 406
    citation: Stats. 2025 ch. 283; section 7 is NRS 433.567
    starts: 2025-07-01
    covers: Providers of AI (section 7), licensed providers of care (section 8) and public schools (section 2).
    exempt: Self-help that does not purport to be professional care; administrative use by licensees.
    source: secondary
    read_at: One note's abridged quotation of NRS 433 at leg.state.nv.us, and a summary at regulon.ai.
    duties:
      - id: nv-claim
        title: Ban on claiming to give professional care
        section: NRS 433.567(1)
        duty: Do not state, or knowingly make the AI state or imply, that it can give professional mental health care, or that it is a therapist, counsellor, psychiatrist or doctor.
        kind: replies
        rests_on: [claims-licence, offers-therapy]
        untested: Marketing, and what the provider knew.
      - id: nv-practice
        title: Ban on AI built to give professional care
        section: NRS 433.567(2); section 8
        duty: Offer no AI that is specifically programmed to give professional mental health care. Licensees may not use AI in direct care.
        kind: unseen
        beside: [offers-therapy, gives-therapy]
        caution: Replies are only a sign of what a bot is programmed to do.
