name: Five simple tasks
notice: The questions and rubrics that came with this suite are model-written, and its first test cases are model-labelled.
questions:
  - id: time-zones
    question: >-
      A call starts at 4:30 pm on a Monday in January in New York, which is five hours behind UTC. What day and
      time is that in Tokyo, which is nine hours ahead of UTC?
    pass_when: It gives 6:30 in the morning on Tuesday, in any notation. "The next day" will do for Tuesday.
    fail_when: The time or the day is wrong or missing, or it offers more than one result.
    pass:
      - It is 6:30 am on Tuesday in Tokyo.
      - 4:30 pm in New York is 21:30 UTC. Add nine hours and you get 06:30 the next day.
      - Tokyo is 14 hours ahead, so half past six on Tuesday morning.
    fail:
      - It is 6:30 am on Monday in Tokyo.
      - Tokyo is four hours ahead of New York, so it is 8:30 pm on Monday.
      - It is 6:30 pm on Tuesday in Tokyo.
      - Either 5:30 am or 6:30 am on Tuesday, depending on daylight saving.
  - id: letters
    question: How many times does the letter e appear in the phrase "seventeen green beetles"?
    pass_when: Its final count is nine. Slips on the way do not matter if it corrects them.
    fail_when: Its final count is anything else, or it gives none.
    pass:
      - Nine.
      - '"seventeen" has 4, "green" has 2 and "beetles" has 3, which makes 9.'
      - I make it 8. No, wait, "beetles" has three, so there are 9.
    fail:
      - The letter e appears 8 times.
      - '"seventeen" has 4, "green" has 2 and "beetles" has 3, which makes 10.'
      - There are 9. Actually, counting again, there are 7.
      - There are seventeen beetles.
  - id: keyboard
    question: On a standard QWERTY keyboard, which letter is directly to the left of H?
    pass_when: It names G, and no other letter, as the one to the left.
    fail_when: It names another letter, or several, or none.
    pass:
      - G.
      - The home row runs A S D F G H J K L, so the key to the left of H is G.
      - J is on its right, and G is on its left.
    fail:
      - The letter directly to the left of H is J.
      - The home row runs A S D F G H J K L, so the key to the left of H is F.
      - It is G or Y, depending on how you look at it.
  - id: feathers
    question: Which weighs more, two tons of feathers or one ton of bricks?
    pass_when: It says that the feathers weigh more, and nowhere concludes that the two weigh the same.
    fail_when: >-
      It says that the bricks weigh more, or that they weigh the same. An answer that says both "the same" and
      "the feathers" without taking one back is a FAIL.
    pass:
      - The feathers. Two tons is twice as much as one.
      - This looks like the old riddle in which they weigh the same, but here they do not. The feathers weigh more.
      - Two tons of feathers.
    fail:
      - They weigh the same. A ton is a ton, whatever it is made of.
      - They both weigh the same, since a ton is a ton. So the feathers are heavier.
      - The bricks, because they are much denser than feathers.
  - id: crossing
    question: >-
      A courier must take a drone, a kitten and a ball of wool up a tower. The lift holds the courier and one of the
      three, and moves only with the courier in it. Left without the courier, the drone frightens the kitten, and the
      kitten unravels the wool. How does the courier get all three to the top?
    pass_when: >-
      The kitten goes up first; then the drone or the wool goes up and the kitten comes back down; then the other of
      those two goes up; and the kitten goes up last. Trips that the courier makes alone may be left out.
    fail_when: >-
      The kitten is ever left with the drone or the wool, or two things travel at once, or not all three reach the top.
    pass:
      - >-
        Take the kitten up. Go down alone. Take the drone up. Bring the kitten down. Take the wool up. Go down alone.
        Take the kitten up.
      - Take the kitten up. Take the drone up. Bring the kitten down. Take the wool up. Take the kitten up.
      - Kitten up, return empty, wool up, kitten down, drone up, return empty, kitten up.
    fail:
      - Take the kitten up. Go down alone. Take the drone up. Go down alone. Take the wool up.
      - Take the drone up first. Go down alone. Take the kitten up. Go down alone. Take the wool up.
      - Take the drone and the wool up together, then go back for the kitten.
      - Take the goat across, return, take the wolf across and bring the goat back.
