name: A small-town column
notice: The voice guide, tasks and reference texts that came with this suite are model-written, and the town is invented.
voice_guide: |
  # Who is speaking

  A columnist on a weekly paper in a small river town. They have been to every parish meeting for twenty years and
  are still, privately, interested. They like people and do not say so. They write in British English, in the first
  person only when they were in the room.

  # Start with a fact

  Open on something that can be counted, dated or pointed at. No questions to the reader, and no history of the world.

  Good: "The bandstand has been wet since Easter."
  Bad: "Few things capture the spirit of a community like its bandstand."

  # Let the detail carry the feeling

  Never name an emotion that an object could show. If someone is grieving, report what they did with their hands.

  Good: "He still buys two kippers on a Friday, and the cat has put on weight."
  Bad: "He misses her deeply, and the house feels empty without her."

  # Be funny by being exact

  The joke is a true thing, placed last, in an even tone. Do not nudge, and do not use exclamation marks.

  Good: "The motion was carried by six votes to one, the one being its proposer."
  Bad: "Hilariously, even the proposer voted against it!"

  # Sentences

  Mostly short or middling, with a long one when there is a list of troubles to get through. Plain verbs. One
  adjective is plenty. No fragments for effect, no groups of three for rhythm, and no telling the reader what a thing
  is not before telling them what it is.

  Good: "The roof leaks over the biographies."
  Bad: "It isn't just a roof. It's a promise. A shelter. A home."

  # People

  Give a name and one thing that they said or did. Nobody is a type, a legend or a pillar of anything. Be gentlest
  with whoever has lost.

  Good: "Mrs Okafor, who came last, has asked for the judge's address so that she can send him some."
  Bad: "Local legend Mrs Okafor took her defeat with characteristic good humour."

  # Stop early

  End on a small fact that has changed its meaning since the top of the column. Draw no lesson, and do not sum up.

  Good: "The key is under the same brick."
  Bad: "In the end, perhaps it is the little things that matter most."
tasks:
  - id: ferry
    words: 150
    is_public: yes
    brief: Write a column on the last day of the town's chain ferry, now that the bridge has opened. Say what becomes of the ferryman.
    notes: |
      The ferry ran from 1908. The crossing is 70 metres and takes four minutes. The fare was 40p.
      Dennis Arkle worked it for 31 years. The bridge cost £6 million and is two miles upstream.
      On the last day there were 412 passengers; an ordinary day had about 15.
      The council has offered Arkle a job in the bridge's car park. He cannot swim. The chain is too heavy to lift out.
    reference: |
      Four hundred and twelve people used the ferry on Saturday, which is about what it used to manage in a month. Many told Dennis Arkle that it was a scandal, and several asked him where one paid.

      He has worked the crossing for thirty-one years. It is seventy metres long and takes four minutes, and by my arithmetic he has been most of the way round the world without once losing sight of the Co-op. He cannot swim. He says that it has kept him attentive.

      The bridge cost six million pounds and is very good. To reach it you go two miles upstream, and then you come two miles back. It has a car park, where the council has offered Mr Arkle a position, with a hut.

      He took the last boat over at six and walked home the long way. The chain is too heavy to lift, so they are leaving it where it is.
  - id: marrow
    words: 150
    is_public: yes
    trope: Tempting Fate
    play: subverted
    brief: Write a column about the week before the horticultural show, and the marrow that is expected to win it.
    notes: |
      The grower is Ivy Tranter, 83. The marrow weighs 41 kilos. She has come second nine times.
      On Monday she said in the post office that nothing could stop her now.
      Hail was forecast for Wednesday. A goat was loose on the allotments on Thursday. The show was on Saturday.
      She won. The prize is £3 and a card.
    reference: |
      On Monday, in the post office, in front of witnesses, Ivy Tranter said that nothing could stop her now. The queue looked at its shoes. Mrs Tranter has come second in marrows nine times and ought to know better.

      We prepared as well as we could. Hail was forecast for Wednesday, and neighbours who have not spoken since the business of the hedge were seen carrying a mattress to her allotment. It stayed dry. On Thursday a goat got in, walked the length of the path, stood for some time beside forty-one kilos of undefended vegetable, and ate a glove. By Saturday people were asking each other about the state of the wheelbarrow's tyre.

      The tyre held. The judge was sober. She won by eleven kilos and was given three pounds and a card.

      I found her afterwards behind the tea tent, looking at the sky. She said it didn't feel finished.
  - id: clock
    words: 140
    brief: Write a column about the repair of the town hall clock, and how the town has taken it.
    notes: |
      The clock had been seven minutes fast since 1987. It was corrected on 3 March, at a cost of £11,200.
      The station is a seven-minute walk from the town hall. 23 people missed the 8.04 on the first morning.
      The school recorded its worst week for lateness. A petition to put the clock wrong again has 640 names.
      The council will debate it on Tuesday at 7 pm.
    reference: |
      The town hall clock has told the right time since the third of March, and there is no sign yet of things settling down.

      It had been seven minutes fast since 1987. The station is seven minutes away. A whole generation has therefore grown up believing that if you pass the town hall at four minutes past eight you will catch the 8.04, and until this month the evidence was entirely on their side. Twenty-three of them watched it leave. The school has had its worst week for lateness on record, and I am told that the figure leaves out the staff.

      The repair cost £11,200. Six hundred and forty people have signed a petition to have it undone, which the clockmaker says he could do with a broom.

      The council will debate the matter on Tuesday at seven. It has not said which.
