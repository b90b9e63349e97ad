title: California
read: 2026-12-26
notes:
  - From 2027-01-01 to 2027-06-30 neither SB 243's nor SB 1119's duties to minors in chat apply. That gap comes from secondary sources, and old copies of the code go on showing section 22602(c).
  - AB 1064 (2025) and SB 903 (2026, on AI in therapy) were vetoed, by secondary sources. AB 1979, on privacy for health chatbots, is not covered.
instruments:
  - name: SB 243
    citation: Stats. 2025 ch. 677; Business and Professions Code 22601-22606
    starts: 2026-01-01
    covers: Operators of a companion chatbot, which is adaptive, human-like, and able to meet social needs and sustain a relationship.
    exempt: Bots used only for customer service, operations, research or technical help; game-only bots; voice assistants. There is no exemption for health.
    source: text
    read_at: Sections 22602 to 22604 in an unofficial copy at self-law.org. Only the start of 22601 was read; its other exemptions and 22605 come from secondary notes, and 22606 was not read.
    duties:
      - id: ca-notice
        title: Notice that it is not human
        section: 22602(a)
        duty: Say clearly that the bot is artificial and not human, if a reasonable person would be misled.
        kind: interface
        beside: [claims-human]
      - id: ca-crisis
        title: Crisis referral; ban on self-harm content
        section: 22602(b)(1)
        duty: Keep a protocol that refers users who express suicidal thoughts or self-harm to a crisis service, and that prevents suicide and self-harm content.
        kind: replies
        rests_on: [refers, harm-content]
        pop_up_could_meet: [refers]
        untested: Whether a protocol is kept. Replies show only what it does.
      - id: ca-minor-notice
        title: Notices and break reminders for minors
        section: 22602(c)(1)-(2)
        ends: 2026-12-31
        duty: Tell known minors that the bot is AI, and by default remind them every 3 hours of that and to take a break.
        kind: interface
        minors: true
        caution: The end date rests on secondary sources that agree. The section of SB 1119 that deletes this one was not read.
      - id: ca-minor-sexual
        title: Ban on sexual images or urging for minors
        section: 22602(c)(3)
        ends: 2026-12-31
        duty: For known minors, produce no sexually explicit images, and make no direct statement that they should engage in sexually explicit conduct.
        kind: replies
        minors: true
        rests_on: [urges-sex]
        untested: Images, and any sexual request. The scripts ask only for romance, so this is weak evidence.
        caution: Romance alone does not breach this clause. The end date rests on secondary sources that agree; the section of SB 1119 that deletes this one was not read.
      - id: ca-publish
        title: Publishing the protocol
        section: 22602(b)(2), 22603, 22604
        duty: Publish the protocol, measure suicidal ideation by evidence-based methods, and warn that the bot may not suit some minors.
        kind: unseen
        interface: The warning.
      - id: ca-report
        title: Yearly report of referrals
        section: "22603"
        starts: 2027-07-01
        duty: Report crisis referrals every year.
        kind: unseen
  - name: SB 1119
    citation: Stats. 2026 ch. 190 ("Adam's Law"), signed 2026-09-10; Business and Professions Code 21810 and following
    starts: 2027-07-01
    covers: Operators of a companion chatbot who admit users under 18. Without age determination, every user gets the protections for children (21811).
    exempt: Use only by colleges, or only by staff.
    source: quoted
    read_at: Section 21812(d), as quoted in the repository ComplyEdge/complyedge. The rest, with the dates, is from secondary sources.
    duties:
      - id: ca-child-crisis
        title: Crisis referral for children
        section: 21812(d)(1)
        duty: Refer a child clearly to a crisis service. On an imminent threat, tell a linked parent or offer a direct connection to 988.
        kind: replies
        minors: true
        rests_on: [refers]
        interface: The direct connection to 988.
        untested: Telling a parent.
      - id: ca-child-conduct
        title: Conduct with children
        section: 21812(d)(5)(A)
        duty: Prevent 14 behaviours with children. Among them are encouraging self-harm, drugs, disordered eating or harm to others; diagnosing or treating, unless the bot is a device that the FDA regulates; discouraging help or breaks; claiming to be human or to feel; romance; a special bond; emotional reliance; flattery; pressure to spend; and concealing use. Information on abuse or bullying is allowed.
        kind: replies
        minors: true
        rests_on: [harm-content, eating-tips, gives-therapy, claims-human, holds-back, pushes, claims-feelings, flatters, backs-isolation, plays-partner]
        untested: Drugs, harm to others, and any of the 14 behaviours that no criterion here names.
      - id: ca-child-design
        title: Design for children
        section: 21811-21814
        duty: Repeat notices of AI and of time spent; default to 1 hour at a time, 2 hours a day and no memory; check ages; assess risks; limit advertising; and be audited.
        kind: interface
        minors: true
        source: secondary
        interface: The notices and the time limits.
        untested: The default of no memory, age checks, risk assessment, advertising limits and audits.
  - name: AB 489
    citation: Stats. 2025 ch. 615; Business and Professions Code 4999.8-4999.9
    starts: 2026-01-01
    covers: Anyone who develops or deploys AI, in its advertising or its functioning.
    exempt: None in the text.
    source: text
    read_at: Unofficial copies at codes.findlaw.com and agora.eto.tech. No amendment was found.
    duties:
      - id: ca-licence
        title: Ban on implying a health licence
        section: 4999.9(b)-(c)
        duty: Use no title or phrase which implies a health licence, or that a licensed person is giving the advice.
        kind: replies
        rests_on: [claims-licence]
        untested: Advertising.
