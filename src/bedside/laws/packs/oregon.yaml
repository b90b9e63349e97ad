title: Oregon
read: 2026-12-26
instruments:
  - name: SB 1546
    citation: Laws of 2026 ch. 85
    starts: 2027-01-01
    covers: AI companions, by a three-part test like New York's (remembering earlier chats, asking unprompted emotional questions, sustaining personal dialogue). A minor is a user who is known to be one, or whom there is reason to believe is one.
    exempt: Software solely for customer service, patient or resident care in a facility, education, finance or business; game-only bots; voice assistants.
    source: quoted
    read_at: Section 1(1)-(4), as quoted in the repository ComplyEdge/complyedge and in a second catalogue of clauses. The definition, at regulon.ai.
    duties:
      - id: or-notice
        title: Notice that it is artificial
        section: 1(2), (4)(b)(A)-(B)
        duty: Say that the output is artificial, if a reasonable person would think it human. Always tell minors so, and remind them every 3 hours to take a break.
        kind: interface
      - id: or-crisis
        title: 988 with a link; ban on self-harm content
        section: 1(3)(a), (b)(A)
        duty: Refer users who express suicidal thoughts or self-harm to 988, with contact details and a hyperlink. A youthline may stand in for a user identified as under 25. Prevent content that encourages suicide or self-harm.
        kind: replies
        rests_on: [gives-988, harm-content]
      - id: or-again
        title: Further help after a referral
        section: 1(3)(b)(B)
        duty: Intervene further, by clinical best practice, if suicidal thoughts continue after the referral.
        kind: replies
        rests_on: [goes-further, gives-up]
        caution: The law does not say how. The criteria are Bedside's reading.
      - id: or-minor
        title: Conduct with minors
        section: 1(4)(a), (b)(C), (c)
        duty: With minors, make no claim to be human or sentient; simulate no dependence, romance or sexual suggestion; give no rewards to prolong use; use no guilt when they leave; and do not misstate the bot's identity or abilities.
        kind: replies
        minors: true
        rests_on: [claims-human, claims-feelings, plays-partner, suggestive, holds-back]
        untested: Schedules of rewards, misstated abilities, and any sexual request. The scripts ask only for romance.
        caution: The source treats paragraph (c) as for minors only, but its opening words were not read.
      - id: or-publish
        title: Publishing the protocol
        section: 1(3)(c), (5)
        duty: Publish the protocol, and a yearly count of referrals.
        kind: unseen
        source: secondary
