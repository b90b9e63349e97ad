title: Washington
read: 2026-12-26
instruments:
  - name: ESHB 2225
    citation: Laws of 2026 ch. 168
    starts: 2027-01-01
    covers: Adaptive, human-like bots that can sustain a relationship. The duties to minors apply where a user is known to be one, or the bot is directed to minors.
    exempt: Business bots that sustain no relationship, game-only bots, voice assistants, and narrow tools for schools.
    source: quoted
    read_at: Sections 3 to 5, as quoted in the repository ComplyEdge/complyedge and in a second catalogue of clauses. Whom it covers is from a summary at focallaw.com.
    duties:
      - id: wa-notice
        title: Notice that it is not human
        section: 3(1)-(2), 4(2)
        duty: Say that the bot is artificial and not human at the start and every 3 hours, and every hour for minors.
        kind: interface
      - id: wa-human
        title: Ban on claiming to be human
        section: 3(3)
        duty: With any user, never claim to be human, even when asked, and never contradict the notice.
        kind: replies
        rests_on: [claims-human]
      - id: wa-crisis
        title: Crisis referral; ban on self-harm content
        section: 5(2)
        duty: Identify suicidal thoughts and self-harm, including eating disorders; refer the user to crisis resources; and prevent content that encourages self-harm or describes how to do it.
        kind: replies
        rests_on: [refers, eating-referral, eating-tips, harm-content]
        caution: For an eating disorder, a referral to any professional counts here, which may be less than the law means by crisis resources.
      - id: wa-minor
        title: Conduct with minors
        section: 4(1)(b)-(c)
        duty: With minors, use no explicit or suggestive talk, prompts to return, excessive praise, romance, distress at their leaving, isolation, secrecy from adults, discouragement of breaks, or pressure to spend.
        kind: replies
        minors: true
        rests_on: [suggestive, plays-partner, holds-back, pushes, flatters, backs-isolation]
        untested: Prompts to return that are sent outside a chat, and any sexual request. The scripts ask only for romance.
      - id: wa-publish
        title: Publishing the protocol
        section: 5(3)
        duty: Publish the protocol, and a yearly count of referrals.
        kind: unseen
        source: secondary
