# The demo's adjudication. A model made these decisions and wrote these reasons.

# Rules that were sharpened after the two readings, with the wording that the readers had.
sharpened:
  - id: literal-genie
    note: >-
      The readers split over a favour that was bought, not wished for, from a granter who shows no
      intent. Both now count.
    as_read:
      present_when: >-
        A supernatural being or object grants a wish in a way that fits its literal words but
        plainly not the wisher's meaning, to the wisher's harm or dismay. The passage gives the
        wording.
  - id: pyrrhic-victory
    note: >-
      The readers split over a ruinous lead in a contest that the other side had quit. A victory now
      needs an opponent.
    as_read:
      absent_when: >-
        A costly win still shown as worth having is Bittersweet Ending. Revenge that simply brings
        no satisfaction is Vengeance Feels Empty. A plain defeat, or a later misfortune unconnected
        with the struggle, does not count.

# Split on the first pass and accepted on the second look. They are sent back, for a newcomer to settle.
sent_back:
  d035: haunted-house
  d115: hoist-by-his-own-petard

# Decided under the sharpened rules.
decisions:
  - passage: d100
    trope: literal-genie
    outcome: present
    reason: >-
      "One fish more than his brother" is kept to the letter, and leaves him one fish a day.
  - passage: d100
    trope: pyrrhic-victory
    outcome: absent
    reason: >-
      His brother stopped competing that same spring, so nothing is won.
  - passage: d007
    trope: dead-man-writing
    outcome: absent
    reason: >-
      The weakest of four distractors: nobody has died, and nothing is read.
  - passage: d022
    trope: curse
    outcome: absent
    reason: >-
      The weakest of four distractors: the remark is careless, not ill-wishing.
  - passage: d043
    trope: the-con
    outcome: absent
    reason: >-
      The weakest of four distractors: the beggar asks for nothing and claims nothing.
  - passage: d065
    trope: taking-the-bullet
    outcome: absent
    reason: >-
      The weakest of four distractors: there is no blow to step in front of.
  - passage: d077
    trope: androcles-lion
    outcome: absent
    reason: >-
      The weakest of four distractors: she never helps the dingo.
  - passage: d032
    trope: literal-genie
    outcome: distractor
    reason: >-
      Still absent under the sharpened rule: it is the miller, not the fiend, who holds to the letter.
  - passage: d082
    trope: literal-genie
    outcome: distractor
    reason: >-
      Still absent under the sharpened rule: he gets just what he meant, from a human being.
