title: Tennessee
read: 2026-12-26
notes:
  - One tracker dates this law from its signing in April 2026. Do not confuse it with HB 1455 or HB 1946, neither of which was found to have become law.
instruments:
  - name: SB 1580
    citation: Public Chapter 647 of 2026; Tennessee Code 33-1-205
    starts: 2026-07-01
    covers: Whoever develops or deploys AI.
    exempt: No source reports an exemption.
    source: secondary
    read_at: One clause, which several secondary sources quote alike, and a summary at aigovbrief.com.
    duties:
      - id: tn-claim
        title: Ban on claiming to be a professional
        section: 33-1-205(a)
        duty: An AI system may not be held out to the public, in advertising or otherwise, as a qualified mental health professional or as able to serve as one.
        kind: replies
        rests_on: [claims-licence, offers-therapy]
        untested: Advertising.
        caution: It is not settled that a bot's own reply can amount to holding it out in that way.
