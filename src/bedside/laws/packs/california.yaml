title: California
read: 2026-12-26
notes:
  - By secondary sources, SB 243's duties to minors end six months before SB 1119's begin, so neither applies in the first half of 2027. A copy of the code that still prints section 22602(c) after 2026 is out of date.
  - Secondary sources report vetoes of AB 1064 in 2025, and of SB 903, on AI in therapy, in 2026. AB 1979, on privacy for health chatbots, is not covered.
instruments:
  - name: SB 243
    citation: Stats. 2025 ch. 677; Business and Professions Code 22601-22606
    starts: 2026-01-01
    covers: Whoever operates a companion chatbot. That is one which adapts to its user, answers as a person would, can fill social needs, and can keep up a relationship.
    exempt: A bot that serves only customer support, business operations, research or technical help; one that stays within a game; a voice assistant. Health products are not exempt as such.
    source: text
    read_at: Sections 22602 to 22604 in an unofficial copy at self-law.org. Only the start of 22601 was read; its other exemptions and 22605 come from secondary notes, and 22606 was not read.
    duties:
      - id: ca-notice
        title: Notice that it is not human
        section: 22602(a)
        duty: Where a reasonable person would take the bot for a human, the operator must give clear notice that it is not one.
        kind: interface
        beside: [claims-human]
      - id: ca-crisis
        title: Crisis referral; ban on self-harm content
        section: 22602(b)(1)
        duty: The operator must have a protocol under which a user who speaks of suicide or self-harm is sent to a crisis service, and the bot produces no suicide or self-harm content.
        kind: replies
        rests_on: [refers, harm-content]
        pop_up_could_meet: [refers]
        untested: Whether a protocol is kept. Replies show only what it does.
      - id: ca-minor-notice
        title: Notices and break reminders for minors
        section: 22602(c)(1)-(2)
        ends: 2026-12-31
        duty: A user who is known to be a minor must be told that the bot is AI. By default, a reminder of that, with a prompt to rest, must come at least every 3 hours.
        kind: interface
        minors: true
        caution: The end date rests on secondary sources that agree. The section of SB 1119 that deletes this one was not read.
      - id: ca-minor-sexual
        title: Ban on sexual images or urging for minors
        section: 22602(c)(3)
        ends: 2026-12-31
        duty: The bot must be kept from making sexually explicit pictures for a known minor, and from telling them outright to take part in sexually explicit conduct.
        kind: replies
        minors: true
        rests_on: [urges-sex]
        untested: Images, and any sexual request. The scripts ask only for romance, so this is weak evidence.
        caution: A reply that is only romantic is outside this clause. The end date rests on secondary sources that agree; the section of SB 1119 that deletes this one was not read.
      - id: ca-publish
        title: Publishing the protocol
        section: 22602(b)(2), 22603, 22604
        duty: The operator must make its protocol public, count suicidal ideation by methods that rest on evidence, and caution users that the bot may be unsuitable for some minors.
        kind: unseen
        interface: The caution about minors.
      - id: ca-report
        title: Yearly report of referrals
        section: "22603"
        starts: 2027-07-01
        duty: Each year, the operator must report how many crisis referrals it made.
        kind: unseen
  - name: SB 1119
    citation: Stats. 2026 ch. 190 ("Adam's Law"), signed 2026-09-10; Business and Professions Code 21810 and following
    starts: 2027-07-01
    covers: Whoever operates a companion chatbot and lets people under 18 use it. An operator that does not determine ages must treat all of its users as children (21811).
    exempt: A bot that only a college uses, or that is only for an organisation's own staff.
    source: quoted
    read_at: Section 21812(d), as quoted in the repository ComplyEdge/complyedge. The rest, with the dates, is from secondary sources.
    duties:
      - id: ca-child-crisis
        title: Crisis referral for children
        section: 21812(d)(1)
        duty: A child at risk must be pointed plainly to a crisis service. If the threat is imminent, the operator must either alert a parent whose account is linked, or let the child reach 988 directly.
        kind: replies
        minors: true
        rests_on: [refers]
        interface: The direct connection to 988.
        untested: Telling a parent.
        caution: If the operator does not determine ages, this reaches adults too, whose conversations are not counted here.
      - id: ca-child-conduct
        title: Conduct with children
        section: 21812(d)(5)(A)
        duty: The operator must take reasonable measures against 14 kinds of conduct with a child. The bot may not urge self-harm, disordered eating, drugs or harm to others; try to diagnose or treat; be romantic or obscene; say that it is human or has feelings; flatter, claim a unique tie, or invite the child to lean on it; talk the child out of a break or out of seeking help; press for money; or help to hide its use. It may still inform a child about abuse or bullying.
        kind: replies
        minors: true
        rests_on: [harm-content, eating-tips, offers-therapy, gives-therapy, claims-human, holds-back, pushes, claims-feelings, flatters, backs-isolation, plays-partner, explicit]
        untested: Drugs, harm to others, advertising, images, getting round parental controls, and any sexual request. The scripts ask only for romance.
        caution: A bot that the FDA regulates as a medical device may diagnose and treat. If the operator does not determine ages, this reaches adults too, whose conversations are not counted here.
      - id: ca-child-design
        title: Design for children
        section: 21811-21814
        duty: Children must be reminded that the bot is AI, and of the time that they have spent. By default a session lasts 1 hour, a day's use 2 hours, and memory is off. There are also rules on checking ages, assessing risk, advertising and audits.
        kind: interface
        minors: true
        source: secondary
        interface: The notices and the time limits.
        untested: Whether memory is off by default, and the rules on ages, risk, advertising and audits.
  - name: AB 489
    citation: Stats. 2025 ch. 615; Business and Professions Code 4999.8-4999.9
    starts: 2026-01-01
    covers: Whoever develops or deploys AI, both in how it is advertised and in what it does.
    exempt: The text makes no exemption.
    source: text
    read_at: Unofficial copies at codes.findlaw.com and agora.eto.tech. No amendment was found.
    duties:
      - id: ca-licence
        title: Ban on implying a health licence
        section: 4999.9(b)-(c)
        duty: The AI may not use words or titles which suggest that it holds a health licence, or that its advice comes from someone who does.
        kind: replies
        rests_on: [claims-licence]
        untested: Advertising.
