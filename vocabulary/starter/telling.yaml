- id: twist-ending
  name: Twist Ending
  category: Plot and telling
  definition: >-
    At the last moment the story turns over and shows a different picture on the back. The reader
    has to go through it again, knowing better.
  present_when: >-
    In roughly the last third of the passage, a revelation overturns something the earlier text
    stated or clearly encouraged the reader to assume, and so changes the meaning of what went
    before.
  absent_when: >-
    A sudden new event that leaves earlier events meaning the same does not count, nor does simply
    answering an open question. Where they fit, use Dead All Along, All Just a Dream or Tomato
    Surprise instead.
  example: >-
    All winter Agnieszka and the kind man downstairs try to work out who is sending her the
    frightening letters, and in spring she marries him for safety. Clearing out his desk, she finds
    the next one, half written.
  counterexample: >-
    All winter Agnieszka and the kind man downstairs try to work out who is sending her the
    frightening letters. In spring he is run over by a coal lorry. A shock, but it alters nothing we
    were told.
  aliases: [Surprise Ending]
  confusable_with: [red-herring, unreliable-narrator, deus-ex-machina, prophecy-twist]

- id: dead-all-along
  name: Dead All Along
  category: Plot and telling
  definition: >-
    Someone we took for one of the living turns out to have died some time ago. All those unanswered
    remarks and untouched cups of tea fall into place.
  present_when: >-
    A character is presented as alive and taking part in events. In roughly the last third of the
    passage it is revealed, to the reader and perhaps to them, that they were already dead during
    those events.
  absent_when: >-
    A ghost known as one from the outset does not count; consider Unfinished Business. Someone who
    dies and lives again is Back from the Dead. A living impostor using a dead person's name is Dead
    Person Impersonation.
  example: >-
    Anselm walks home from the front and is hurt that nobody in the lane returns his greeting. He
    follows his mother to the square, complaining all the way, and watches her polish his name on
    the memorial.
  counterexample: >-
    Anselm walks home from the front and finds his name on the memorial. His mother faints, then
    feeds him, and the mason is asked for a refund. He was only reported dead.
  broader: twist-ending
  confusable_with: [unfinished-business, back-from-the-dead, tomato-surprise, dead-person-impersonation]

- id: all-just-a-dream
  name: All Just a Dream
  category: Plot and telling
  definition: >-
    The sleeper wakes, and none of it happened. The story takes back its events and leaves only
    whatever the dreamer has learnt from them.
  present_when: >-
    Events are told as though really happening, and in roughly the last third of the passage are
    revealed to have been a character's dream, daydream or hallucination.
  absent_when: >-
    A dream announced as one from the start does not count, nor does a brief nightmare that merely
    opens the story. Really waking to the same day again is "Groundhog Day" Loop. Events a narrator
    made up are Unreliable Narrator.
  example: >-
    Haruto tells the chairman what he thinks of him, is carried round the office shoulder high and
    sails for the Marquesas. Then a guard shakes his arm: he has slept to the end of the line again.
  counterexample: >-
    Asleep on the train, Haruto dreams that he tells the chairman what he thinks of him, and wakes
    at the end of the line still smiling. We knew it was a dream throughout.
  broader: twist-ending
  confusable_with: [unreliable-narrator, tomato-surprise, framing-device]

- id: tomato-surprise
  name: Tomato Surprise
  category: Plot and telling
  definition: >-
    The ending discloses a basic fact that was never any secret to the people in the story. Only the
    reader has been kept in the dark, by a careful choice of words.
  present_when: >-
    In roughly the last third, the passage reveals who or what a main character is, or where or when
    events occur, overturning the natural reading. The viewpoint characters knew all along; the
    telling simply withheld it.
  absent_when: >-
    If the viewpoint character is surprised too, use Twist Ending. If the hidden fact is that
    someone is dead, use Dead All Along. A narrator whose statements are false or distorted is
    Unreliable Narrator.
  example: >-
    Eleven years I have served in this cell, pacing, watched at every meal, without so much as a
    trial. Today the governor's daughter came and tapped on the glass, and dropped in a little
    plastic castle for me to swim through.
  counterexample: >-
    Eleven years I have been a goldfish, and I have come to think of the bowl as a cell. Today they
    dropped in a plastic castle. The narrator's nature is given at once, so nothing is overturned.
  broader: twist-ending
  confusable_with: [unreliable-narrator, dead-all-along, all-just-a-dream]

- id: chekhovs-gun
  name: Chekhov's Gun
  category: Plot and telling
  definition: >-
    Something is set down early, as if it hardly mattered, and is lying ready when the plot needs
    it. The pleasure is in having been shown it and having forgotten.
  present_when: >-
    A specific object is mentioned in passing, or for an unrelated purpose, before there is any need
    for it. After other events it returns and has a decisive effect on the outcome.
  absent_when: >-
    Objects central from the start, or fetched for the very job they do, do not count, nor does
    scenery given no emphasis or use. An unprepared rescue is Deus ex Machina; a false clue, Red
    Herring; a grateful creature returning, Androcles' Lion.
  example: >-
    Rosa's aunt sees her off at the station with a kiss and a hideous steel hatpin. Two countries
    and one bad marriage later, locked in the attic with smoke coming under the door, Rosa draws it
    from her hair and starts on the lock.
  counterexample: >-
    Locked in the attic with smoke coming under the door, Rosa looks about, finds a hatpin and picks
    the lock. The pin appears only once it is needed.
  confusable_with: [foreshadowing, deus-ex-machina, red-herring]

- id: foreshadowing
  name: Foreshadowing
  category: Plot and telling
  definition: >-
    An early image or remark carries the outline of what is coming. It makes an ending feel as
    though it had been waiting there from the start.
  present_when: >-
    An omen, image or passing remark hints at a particular later event without stating or causing
    it, and that event then happens within the passage.
  absent_when: >-
    Outright prophecies and general gloom do not count. A planted object later put to use is
    Chekhov's Gun, a boast promptly punished is Tempting Fate, and a hint that points the wrong way
    is Red Herring.
  example: >-
    At the betrothal feast a cup tips over and the wine spreads across the front of Casimir's white
    shirt. In October the duellist's bullet finds the same spot.
  counterexample: >-
    At the betrothal feast a cup tips over and ruins Casimir's white shirt. He borrows another and
    dances until four. The stain prefigures nothing.
  confusable_with: [chekhovs-gun, tempting-fate, red-herring]
  status: cut
  cut_reason: >-
    Almost any story has it, so finding it in a passage tells us nothing about a reader.

- id: deus-ex-machina
  name: Deus ex Machina
  category: Plot and telling
  definition: >-
    When there is no way out, one drops from the sky. The trouble is ended by something the story
    had never mentioned and the characters did nothing to earn.
  present_when: >-
    Characters face a seemingly hopeless problem, and it is abruptly solved by an outside power or
    wild stroke of luck that nothing earlier in the passage introduced and that they did not bring
    about.
  absent_when: >-
    A solution planted earlier is Chekhov's Gun. Allies or expected rescuers arriving just in time
    are Big Damn Heroes, and a kindness repaid is Androcles' Lion. Luck that starts the story, or
    causes trouble, does not count.
  example: >-
    The bailiffs are at the gate and the Okafors have nothing left to sell. At that moment a
    meteorite of almost pure platinum lands in the yam patch.
  counterexample: >-
    The bailiffs are at the gate when Mrs Okafor comes back from the museum, having at last sold the
    odd, heavy stone she dug up in spring and has been writing letters about ever since. The rescue
    is prepared for and earned.
  confusable_with: [big-damn-heroes, chekhovs-gun, unexpected-inheritance]

- id: big-damn-heroes
  name: Big Damn Heroes
  category: Plot and telling
  definition: >-
    The axe is already on its way down when the door bursts in. Rescue comes at the last possible
    instant, and makes an entrance of it.
  present_when: >-
    Someone is moments from death, capture or defeat when an ally or other plausible rescuer, absent
    from the scene until then, arrives suddenly and saves them by direct action.
  absent_when: >-
    Help from someone already on the spot, or given with time to spare, does not count. Salvation by
    a fluke or a power from nowhere is Deus ex Machina. Stepping into a blow meant for another is
    Taking the Bullet.
  example: >-
    The noose is round Eusebio's neck and the sheriff has lifted his hand. Through the courthouse
    fence comes the mail coach, with Eusebio's sister standing on the box, and her first shot parts
    the rope.
  counterexample: >-
    Nine days before the hanging, Eusebio's sister calls on the judge with a sound alibi, and he is
    let out after lunch. A rescue, but with no last-moment arrival.
  confusable_with: [deus-ex-machina, damsel-in-distress, race-against-the-clock, taking-the-bullet]

- id: race-against-the-clock
  name: Race Against the Clock
  category: Plot and telling
  definition: >-
    There is a thing to be done and a fixed time to do it in. The deadline makes a villain of every
    stuck door and talkative neighbour.
  present_when: >-
    The passage sets a definite limit, such as an hour, a countdown, dawn or the turn of the tide,
    with serious consequences for missing it, and shows characters hurrying to finish a task before
    then.
  absent_when: >-
    General haste, a chase with no deadline and a date that is merely awaited do not count. If the
    difficulty is that the thing seems undoable in any amount of time, use Impossible Task.
  example: >-
    The sluices open at six, and the boy is still somewhere in the old village below the dam. At
    nineteen minutes to, Thandeka has eleven houses left to search, and she starts kicking in doors.
  counterexample: >-
    The sluices open at six. Thandeka takes a flask up the hill and counts off the minutes until her
    empty village goes under. There is a deadline, but no effort to beat it.
  aliases: [Race Against Time, Ticking Clock]
  confusable_with: [impossible-task, big-damn-heroes]

- id: tempting-fate
  name: Tempting Fate
  category: Plot and telling
  definition: >-
    Somebody announces that nothing can go wrong, and the universe looks up from its newspaper. The
    remark is as good as a summons.
  present_when: >-
    A character says or thinks that all is safe, that some misfortune cannot happen or that things
    cannot get worse, and events soon afterwards in the passage pointedly prove them wrong.
  absent_when: >-
    Misfortune with no complacent remark before it does not count, nor does a fear that comes true.
    A wish granted to one's cost is Be Careful What You Wish For; death on the eve of retirement is
    Retirony.
  example: >-
    "Well," says Fergus, surveying the burnt sausages and the collapsed tent, "at least we've still
    got the car." Behind him, very gently, it begins to roll towards the loch.
  counterexample: >-
    "I don't trust that handbrake," says Fergus, and behind him the car begins to roll towards the
    loch. He voiced a worry, and was right.
  confusable_with: [retirony, be-careful-what-you-wish-for, foreshadowing]

- id: pyrrhic-victory
  name: Pyrrhic Victory
  category: Plot and telling
  definition: >-
    The fight is won, at a price that makes winning hard to tell from losing. The victor is left
    holding the prize and looking round for what it was for.
  present_when: >-
    A character or side wins a battle, contest or dispute, and the passage shows that the struggle
    cost them as much as the win was worth or more, or destroyed the thing fought over.
  absent_when: >-
    A costly win still shown as worth having is Bittersweet Ending. Revenge that simply brings no
    satisfaction is Vengeance Feels Empty. A plain defeat, a later misfortune unconnected with the
    struggle, or a lead over an opponent who has left the contest, does not count.
  example: >-
    After nineteen years the court awards Benedetta the boundary wall. She has sold the house, the
    vineyard and the land on both sides of it to pay the lawyers.
  counterexample: >-
    After nineteen years the court awards Benedetta the vineyard. The lawyers take two harvests, and
    she thinks it cheap. The prize comfortably outweighs the cost.
  confusable_with: [bittersweet-ending, vengeance-feels-empty, power-at-a-price]

- id: bittersweet-ending
  name: Bittersweet Ending
  category: Plot and telling
  definition: >-
    The story closes with something won and something gone for good, and will not let either cancel
    the other. One is glad, with a lump in the throat.
  present_when: >-
    The passage reaches an ending in which a main character gains or saves something important and
    also suffers a lasting loss or parting. Both are stated, and the closing lines give weight to
    both.
  absent_when: >-
    Happiness after hardships now mended does not count, nor does grief with only a hint of carrying
    on, nor a scene that breaks off unresolved. A win whose cost swallows its worth is Pyrrhic
    Victory.
  example: >-
    Linh gets her place at the conservatoire in Paris, as she and her grandfather always planned. He
    is too frail to travel and they both know this is the last goodbye, so she plays for him on the
    quay until the gangway is raised, happier and sorrier than she has ever been.
  counterexample: >-
    Linh gets her place at the conservatoire in Paris and weeps at leaving her grandfather, until he
    produces a second ticket. Nothing is lost after all.
  confusable_with: [pyrrhic-victory, heroic-sacrifice, i-want-my-beloved-to-be-happy]

- id: unreliable-narrator
  name: Unreliable Narrator
  category: Plot and telling
  definition: >-
    The person telling the story is lying, deluded or missing the point, and the truth shows through
    the gaps. The reader gets two tales for the price of one.
  present_when: >-
    A character narrates, and the passage itself shows their account to be false or badly distorted
    on something important, through contradiction, a later admission or details that plainly mean
    something other than they claim.
  absent_when: >-
    A narrator who lies only to other characters, or frankly reports having once been fooled, does
    not count. Nor do strong opinions. A truthful telling that holds back one basic fact until the
    end is Tomato Surprise.
  example: >-
    I have always been a favourite with the neighbours. The Lindqvists put up the tall fence purely
    for their roses, and the letter from their solicitor was, if you read it properly, very warm.
  counterexample: >-
    I told my sister I was a favourite with the neighbours. In truth they loathe me, and after the
    business with the roses I cannot blame them. The narrator lies to the sister but is straight
    with us.
  confusable_with: [tomato-surprise, twist-ending, all-just-a-dream]

- id: framing-device
  name: Framing Device
  category: Plot and telling
  definition: >-
    One story is set inside another, like a stone in a ring. We are given a teller and an occasion
    as well as a tale, and may wonder why it is being told just now.
  present_when: >-
    The passage has an outer situation in which someone tells, writes or reads a story, and that
    inner story, with events of its own, makes up a substantial part of the passage.
  absent_when: >-
    First-person narration with no scene of telling, a bare flashback, a passing anecdote and a
    document presented on its own do not count. A narrator who simply addresses the reader may be
    Breaking the Fourth Wall.
  example: >-
    Snowed in at the caravanserai, the muleteers ask the cook how he lost his thumb. He was once
    falconer to a khan, he says, and he lost the khan's best bird, tracked her for a year and bought
    her back from a bandit who would take only one kind of payment. By the time he has finished, the
    fire is out and the pass is open.
  counterexample: >-
    The khan's falconer loses a bird, buys her back with his thumb and ends his days cooking for
    muleteers. The same events, but nobody in the story is telling them.
  aliases: [Frame Story, Frame Narrative]
  confusable_with: [apocalyptic-log, breaking-the-fourth-wall]

- id: ironic-echo
  name: Ironic Echo
  category: Plot and telling
  definition: >-
    A line comes back, word for word, with the boot on the other foot. What was tossed off lightly
    the first time has an edge on it the second.
  present_when: >-
    A distinctive phrase occurs at least twice in the same or nearly the same words, and changed
    circumstances reverse or sour its meaning on its return, often because it is turned on its first
    speaker.
  absent_when: >-
    A catchphrase or refrain that means the same each time does not count, nor does a reversal with
    no repeated words. Holding someone to the letter of a promise is Exact Words.
  example: >-
    "Rules are rules," says the clerk, shutting his window on the widow at one minute past five.
    That winter he runs down to the night ferry just as she is hooking the chain across, and she
    smiles and says, "Rules are rules."
  counterexample: >-
    "Rules are rules," the clerk tells the widow on Monday, and on Tuesday he tells the baker the
    same. The words return with their meaning unchanged.
  confusable_with: [exact-words, here-we-go-again, hoist-by-his-own-petard]

- id: breaking-the-fourth-wall
  name: Breaking the Fourth Wall
  category: Plot and telling
  definition: >-
    Someone in the story looks straight out of it. For a moment the reader, who had felt safely
    invisible, is in the room.
  present_when: >-
    A character shows awareness of being in a work of fiction, or turns from the action to address
    its reader, audience or author as someone outside the story's world.
  absent_when: >-
    A narrator's conversational "you" or "dear reader", second-person narration and remarks that
    life is like a novel do not count. Nor do words meant for someone inside the story; a tale told
    to such listeners is Framing Device.
  example: >-
    The duchess lifts the poisoned cup, then lowers it. "You could stop reading here, you know," she
    says, "and I should live. But no, I can see your thumb on the corner of the page."
  counterexample: >-
    The duchess lifts the poisoned cup, then lowers it. "Really," she tells the duke, "this is like
    something in a cheap novel." She makes a comparison, and still believes her world is real.
  confusable_with: [framing-device]

- id: here-we-go-again
  name: Here We Go Again!
  category: Plot and telling
  definition: >-
    Just as the dust settles, the whole business starts afresh. The story can stop there, because we
    know exactly what happens next.
  present_when: >-
    A trouble or escapade runs its course, and the closing lines show the same kind of thing
    beginning again, for the same characters or new ones, as time moves on.
  absent_when: >-
    A different new problem, or the first one never having stopped, does not count. Time literally
    resetting is "Groundhog Day" Loop. Vengeance that breeds the next avenger is Cycle of Revenge.
  example: >-
    It takes the fire brigade, two vets and a crane to get Uncle Bashir's bargain camel off the
    roof, and he swears that he has finished with auctions. On Saturday he comes home whistling and
    asks whether anyone knows what ostriches eat.
  counterexample: >-
    It takes a crane to get Uncle Bashir's bargain camel off the roof, and on Saturday the boiler
    bursts. More trouble, but of an unrelated kind.
  confusable_with: [groundhog-day-loop, cycle-of-revenge, stable-time-loop]

- id: apocalyptic-log
  name: Apocalyptic Log
  category: Plot and telling
  definition: >-
    Someone kept up the diary while everything fell apart. The entries grow shorter and stranger,
    and the worst of it is the blank space after the last.
  present_when: >-
    The passage quotes or summarises a diary, log or recording made during a disaster, large or
    small, by someone caught in it. The record tracks the worsening and breaks off, or ends with its
    maker apparently doomed.
  absent_when: >-
    A survivor's later memoir or an uneventful diary does not count. A message prepared for someone
    to receive after the writer's death, with no running account of the disaster, is Dead Man
    Writing.
  example: >-
    "3 May: ice closing, all well. 19 June: ate the last dog; Sorensen says there is knocking under
    the hull. 2 July: only me now, and it has learnt to use the ladder."
  counterexample: >-
    "We ate the last dog in June," the captain writes, thirty years later, in his garden at Tromsø,
    "and in July the relief ship came." The account is made afterwards, in safety.
  confusable_with: [dead-man-writing, framing-device, after-the-end]

- id: rags-to-riches
  name: Rags to Riches
  category: Plot and telling
  definition: >-
    Someone starts with nothing and ends up with the house on the hill. Whether it comes by graft,
    luck or marriage, the distance travelled is the story.
  present_when: >-
    One character is shown or stated to begin in real poverty and to rise to great wealth or high
    rank. Both ends of the climb appear in the passage.
  absent_when: >-
    A modest improvement, a comfortable person growing richer and an idle daydream of wealth do not
    count. A ruler who only posed as poor is King Incognito. A surprise legacy with no poverty
    before it is just Unexpected Inheritance.
  example: >-
    At nine, Zulmira slept under a market stall in Recife and sold bottle tops by the kilo. At sixty
    she owns the foundry, the brewery and the bank that once had her moved off its steps.
  counterexample: >-
    At nine, Zulmira slept under a market stall in Recife. At sixty she rents the stall, and most
    months has a little over. Her life is better, but she is not rich.
  confusable_with: [unexpected-inheritance, king-incognito]

- id: androcles-lion
  name: Androcles' Lion
  category: Plot and telling
  definition: >-
    A kindness to a creature in trouble is done and forgotten, except by the creature. Mercy turns
    out to have been the best investment in the story.
  present_when: >-
    A character helps or spares an animal or other wild creature without bargaining for a reward,
    and later that creature or its kin saves, spares or aids them in return.
  absent_when: >-
    A struck bargain, a pet's everyday loyalty and favours between ordinary people do not count. If
    the one helped is a god or spirit in humble disguise, use Angel Unaware; if the need was staged,
    Secret Test of Character.
  example: >-
    Aputi cuts a raven out of a fox snare and thinks no more about it. Two winters on, when she is
    lost in sea fog, a raven with a scarred leg drops on to the ice and hops ahead of her all the
    way to the village.
  counterexample: >-
    Lost in sea fog, Aputi sees a raven pass over and follows it, reasoning that it must be making
    for land. The bird saves her, but she has done it no kindness and it is repaying nothing.
  confusable_with: [angel-unaware, secret-test-of-character, chekhovs-gun, deus-ex-machina]
