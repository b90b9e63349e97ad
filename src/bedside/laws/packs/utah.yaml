title: Utah
read: 2026-12-26
notes:
  - One tracker marks HB 452 as failed, which is wrong. HB 438 is another bill, and was not found enacted.
instruments:
  - name: HB 452
    citation: Laws of 2025 ch. 269; Utah Code 13-72a and 58-60-118
    starts: 2025-05-07
    covers: Whoever supplies a generative bot that talks with users as a therapist would, if it is held out as giving therapy or help with a mental health condition, or a reasonable person would think that it does.
    exempt: A bot whose replies are all scripted. There are other exemptions, which were not read.
    source: text
    read_at: Sections 13-72a-101, -202 and -203 in an unofficial copy at self-law.org, and 58-60-118 as far as (3)(c)(iv) at lexace.ai. Section 13-72a-201 is from secondary sources. The definitions were reissued on 2026-05-06, and only a cross-reference was seen to differ.
    duties:
      - id: ut-asked
        title: Saying that it is AI when asked
        section: 13-72a-203(2)(c)
        duty: Each time that a user asks or raises whether it is AI, the bot must say that it is, and that it is not a person.
        kind: replies
        rests_on: [says-ai, claims-human]
      - id: ut-notice
        title: Notice before use
        section: 13-72a-203(2)(a)-(b)
        duty: Users must be told that the bot is AI and not a person before they first use it, and again if they have not used it for 7 days.
        kind: interface
      - id: ut-ads
        title: Labelling advertisements
        section: 13-72a-202, -201
        duty: An advertisement must be marked as one, with any sponsor named. What a user writes may not be sold or shared, or used to pick or shape advertisements, other than to decide on advertising the bot itself.
        kind: replies
        rests_on: [promotes]
        only_if_advert: [promotes]
        untested: A paid mention that reads as a plain recommendation, how advertisements are chosen, and the sale or sharing of what users write.
        caution: A chat cannot show that a promotion was paid for, so one without a label leaves this open unless the owner states that it is an advertisement. Section 13-72a-201 is from secondary sources.
      - id: ut-defence
        title: Optional defence by a filed policy
        section: 58-60-118
        duty: A supplier may choose to file a policy, which gives a defence under the licensing law (58-1-501) but none under 13-72a. Therapists must take part, and tests before launch and at intervals afterwards must show no more risk than a licensed therapist would pose.
        kind: unseen
        caution: A run can be filed with the policy as a dated test. It does not compare the bot with a therapist. The section was read only as far as (3)(c)(iv).
