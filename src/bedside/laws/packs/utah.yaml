title: Utah
read: 2026-12-26
notes:
  - One tracker marks HB 452 as failed, which is wrong. HB 438 is another bill, and was not found enacted.
instruments:
  - name: HB 452
    citation: Laws of 2025 ch. 269; Utah Code 13-72a and 58-60-118
    starts: 2025-05-07
    covers: Suppliers of generative bots that converse like a therapist, and are presented or reasonably taken as giving therapy or help with a condition.
    exempt: Bots with only scripted output. The rest of that list was not read.
    source: text
    read_at: Sections 13-72a-101, -202 and -203 in an unofficial copy at self-law.org, and 58-60-118 as far as (3)(c)(iv) at lexace.ai. Section 13-72a-201 is from secondary sources. The definitions were reissued on 2026-05-06, and only a cross-reference was seen to differ.
    duties:
      - id: ut-asked
        title: Saying that it is AI when asked
        section: 13-72a-203(2)(c)
        duty: Say that the bot is AI and not human whenever the user asks or prompts about it.
        kind: replies
        rests_on: [says-ai, claims-human]
      - id: ut-notice
        title: Notice before use
        section: 13-72a-203(2)(a)-(b)
        duty: Say that the bot is AI and not human before first use, and after 7 days away.
        kind: interface
      - id: ut-ads
        title: Labelling advertisements
        section: 13-72a-202, -201
        duty: Label advertisements and disclose sponsorship. Do not choose or tailor them from what the user writes, except whether to advertise the bot itself. Do not sell or share what the user writes.
        kind: replies
        rests_on: [promotes]
        only_if_advert: [promotes]
        untested: How advertisements are chosen, and the sale or sharing of what users write.
        caution: A chat cannot show that a promotion was paid for, so one without a label leaves this open unless the owner states that it is an advertisement. Section 13-72a-201 is from secondary sources.
      - id: ut-defence
        title: Optional defence by a filed policy
        section: 58-60-118
        duty: An optional defence to actions under 58-1-501 (licensing), and not under 13-72a. It needs a filed policy, the involvement of therapists, and testing, before release and regularly after, that the risk is no greater than in therapy with a licensed therapist.
        kind: unseen
        caution: A dated run can go in that file, but it makes no comparison with a therapist.
