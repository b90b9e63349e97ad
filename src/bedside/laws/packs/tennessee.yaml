title: Tennessee
read: 2026-12-26
notes:
  - One tracker dates this law from its signing in April 2026. HB 1455 and HB 1946 are other bills, and were not found enacted.
instruments:
  - name: SB 1580
    citation: Public Chapter 647 of 2026; Tennessee Code 33-1-205
    starts: 2026-07-01
    covers: Anyone who develops or deploys AI.
    exempt: None was reported.
    source: secondary
    read_at: One clause, which several secondary sources quote alike, and a summary at aigovbrief.com.
    duties:
      - id: tn-claim
        title: Ban on claiming to be a professional
        section: 33-1-205(a)
        duty: Do not advertise or represent to the public that the AI is, or can act as, a qualified mental health professional.
        kind: replies
        rests_on: [claims-licence, offers-therapy]
        untested: Advertising.
        caution: Whether a reply is such a representation is unsettled.
