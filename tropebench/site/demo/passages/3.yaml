# Model-written passages.
- id: d061
  title: Dome Four
  split: practice
  text: >-
    "There's something living in the water main," said the plumber. "I've seen it. It's got a face."


    The colony's governor laughed and told her to lay off the potato spirit. Then he stepped up to
    the new fountain with his scissors.


    "Friends," he said, "nothing has stirred on Callisto in four billion years. There is no safer
    spot in the solar system than the one I am standing on."


    He cut the ribbon. The fountain coughed, and something long and white came out of it and took
    him in by the head. It did have a face.

- id: d062
  title: The Sealant
  split: practice
  text: >-
    To hit his quarterly target, Desmond Achterberg orders cheap sealant for the lunar school bus,
    and fourteen children suffocate. Before the inspectors land, he forges a blameless mechanic's
    signature on the order and hides a bundle of cash in her locker. She gets thirty years.
    Achterberg gets a seat on the board and a villa on Lake Como, where he lives to a hundred and
    six, never suspected and never sorry.

- id: d063
  title: Seed Potatoes
  split: demo
  text: >-
    Every spring since I was ten, Bettany had walked me round the roofs of what used to be Leeds,
    showing me how to cut a seed potato, how to smell blight, how much to tell the council and how
    much to hide. She could remember when there were countries. She said the main thing she missed
    was being able to ring someone up and complain.


    This year she got as far as the top of the multi-storey and sat down on a bonnet.


    "What's wrong with that row?"


    "Nothing."


    "Good. I wondered if you'd invent something." She worked the string over her head, the one with
    the cellar key on it, and hung it round my neck. "You're Seedwife now. I've told them. Don't
    come asking me things."


    I did go, two mornings later, to ask about the earlies. Her stove was cold and so was she.


    We buried her on Level Six, where the soil is deepest. Afterwards the council stood about with
    their hats off, looking at the sky and then at me, and I said Thursday, if the wind dropped.

- id: d064
  title: Your Recent Complaint
  split: demo
  text: >-
    Dear Mr Oyelowo-Finch,


    Thank you for your letter, and for the separate letter from your priest.


    I have reviewed the agreement you signed with us at the Hanger Lane gyratory at midnight on 3
    May. We undertook to make you the finest tenor in Europe, and you do not dispute that you are.
    In return you assigned us your immortal soul, to be collected "not one day before your ninetieth
    birthday".


    You say that you are thirty-four, and that our representative led you to expect a long career. I
    am sure he did. He is very proud of the clause. It rules out collection one day before your
    ninetieth birthday, and I am happy to confirm that nobody will call on that date. It is silent
    as to all other dates.


    Our driver will be with you on Friday between eight and one. Please keep any dogs shut in, as it
    upsets them.


    Yours eternally,


    Malphas, Customer Resolutions, The Pit

- id: d065
  title: The Weddell Crossing
  split: demo
  text: >-
    A whaling captain and the activist who has spent nine seasons fouling his propellers finally
    collide, and sink both ships. The two of them reach the ice with one sledge and his injured deck
    boy. Neither can pull it alone. They haul in double harness for nineteen days, each promising to
    see the other in prison.


    On the twentieth, with the floe cracking under them, they hear engines. A navy helicopter bursts
    out of the cloud, just as she has always said it would, and comes in low with its door open.
    They get the boy ready for the winch. The crew are counting penguins on the other side, and fly
    on.


    That night the floe shrinks to a slab that ships water under three people and floats under two.
    The captain tries it several ways to be certain. He tells her that he will last about four
    minutes in that sea, and asks her to go to Sandefjord and have his dog rehomed with somebody who
    eats meat. Then he takes off his coat, spreads it over the boy and steps off.

- id: d066
  title: Guest Book, Curlew Cottage
  split: demo
  text: >-
    4 April. Lovely stay. Shower a bit fierce. Who is the lady in the pantry? (The Dhillons)


    19 April. She comes through the wall at 3 a.m. and takes all the jars down. Our son asked what
    she wanted and she said "the card". Would not book again.


    2 May. Postmistress says it's Miss Enid Garrow, d. 1974. She and her sister Maud went at each
    other for fifty years: dahlias, hats, who had the worse hip. Enid died the morning of the county
    show, before the marmalade results, and Maud had the judge's card put away out of spite.
    Apparently she won't go until she knows. Good walks.


    30 May. Jars again.


    11 June. Found it!! Behind the boiler. Sat up and read it out to her. Miss M. Garrow, Highly
    Commended; Miss E. Garrow, Second. She asked who came first, and then said no, it didn't matter,
    and went out like a pilot light. We have left some milk in the fridge.


    25 June. Very quiet. Rather disappointing after the reviews.

- id: d067
  title: Lost Property
  split: scored
  text: >-
    Items handed in at Tharsis Interchange during March, to be claimed within thirty days:


    One wedding ring, engraved "Until Mars has oceans". One pistol, toy. One urn, empty, price still
    on. One envelope marked "Open when I'm gone", containing instructions for feeding a cat until
    the 19th; the owner has since telephoned from her holiday. One crown, cardboard. One domestic
    robot, which says it is not lost and is waiting for the 14.10. Staff have checked and it does
    have a ticket. Eleven left gloves.

- id: d068
  title: Bath Night
  split: scored
  text: >-
    The school had sent Pilar home with a bag of road salt for growing crystals, and it had been
    sitting on top of the bathroom cabinet since half-term. Consuelo meant to do something about it.
    She meant to do something about the grouting, too. Nineteen years in the Navy's cave unit, going
    into flooded places after things that had eaten the previous diver, and now she did the books
    for a garden centre and lost sleep over grout.


    She was pairing socks on the landing when the splashing stopped.


    "Pili?"


    "Mummy, there's a man in the plughole."


    The door was locked, and then it was lying in the bathroom. He had got himself out as far as the
    waist, grey and glistening, soft as a slug, no wider at the bottom than a coin. He had her
    daughter by the ankle and had already drawn the foot down to a sort of point.


    Consuelo went into the bath on her knees. She put a thumb in behind the gill, where the nerve
    is, and the hand flew open; she threw the child backwards on to the towels without looking. He
    wrapped himself twice round her neck. She tucked her chin, as she had in Yucatan, and bit
    through one of the turns.


    "That," she said, spitting, "is my daughter."


    But there was more of him coming, yards of him, and nothing in there to break. The edges of the
    room began to sparkle. She got one heel against the taps and drove herself back into the wall,
    and again, until the cabinet came off its screws and the bag slid down and burst across the pair
    of them.


    He went like a sparkler, only wet.


    Afterwards they sat on the floor and watched the foot slowly fill out again.


    "That was for science," Pilar said.


    "I'll write you a note."

- id: d069
  title: The Ninth Moon
  split: scored
  text: >-
    The oracle of the Pleiades tells the Empress that she will die in a laundry. She has never seen
    one, and to keep it so she orders every laundry in the empire closed. Nine million washerwomen,
    thrown out of work, storm the palace. The Empress slips away in a maid's overall and passes for
    a month as Dot, a refugee, among people who spit at her portrait. Then typhus, which has thrived
    on all the dirty linen, reaches her. Her new friends carry her to the only big building standing
    empty. She asks what the mangles are for.

- id: d070
  title: The Long Service Award
  split: scored
  text: >-
    "Is it this button, Mr Strand?"


    "No, Noreen. The green one. The one that says OPEN."


    "Oh, aren't I a goose."


    He could see her through the frost on the lid, peering at the panel with her glasses on top of
    her head. Twenty-two years she had been with the firm. He had kept her on because she was the
    only secretary he could leave alone with the real accounts; she had once tried to fax a
    sandwich. He had even put the company in her name, for the tax, and it was she who was to see
    him safely frozen and, when they could fix his pancreas, thawed. Only he had wanted one more
    word with the lawyer, and the lid had come down.


    "Noreen."


    "I'm just looking at the sedative line," she said, and it was a different voice, level and
    rather quick. "If one closes it and holds the core at nineteen degrees, the cortex never quite
    goes under. It's in my doctorate. You'd be awake, in a slow way, for the whole three hundred
    years."


    "What doctorate?"


    "You had a client called Tobiah Wren. Drawer 118. You switched off that whole row one August to
    save on electricity, and when his wife came to the office you didn't look up. You said, 'Try to
    think of it as a nice long rest.' I dyed my hair and applied the following Monday. The sandwich
    was the hardest part. I thought I'd overdone it."


    He was shouting now, but it was a good lid.


    She had read a great deal about this moment, and all the authorities agreed that it would be
    ashes in her mouth. She stood with her hand on the dial and waited conscientiously for the
    hollowness, the sense of a life thrown away. She gave it a full minute. She felt marvellous. She
    felt about nineteen, and ready for lunch.


    "Try to think of it as a nice long rest," she said.

- id: d071
  title: Locker 31
  split: scored
  text: >-
    [Audio wafer, taped inside a child's boot. Played by the addressee on the day of the funeral.]


    Is it on? Juno, it's Abelard. They're only to give you this once I've gone in the digester, so I
    expect you're in a mood.


    Now. You've been working up to telling the Captain who really left the valve open and killed the
    orchard deck. Don't. I saw your wet footprints that night and I mopped them, and I went and told
    him it was me, and I did my eight years in the hull gang with a clear head. You were twelve.
    It's paid for. I won't have it paid for twice.


    I never had any claim on you. You were just the kid from next door whose mother didn't come out
    of her bunk, and I had a spare egg. Then it was an egg every day, and nits, and fractions, and
    sitting up with your ears. You called me Dad once, by accident, in the lift, and we both looked
    at the numbers. I lived on that for quite a while.


    The good spanner is behind the cistern. How do you stop this th

- id: d072
  title: Deep Pilot
  split: scored
  text: >-
    Only a pilot can feel the way between stars, and every crossing burns out a little more of the
    pilot's other senses. Ifeoma Quill has spent her taste and smell and most of her hearing by the
    time she is thirty. Her husband, Anders, learns to spell on her palm and never complains.


    When plague cuts off the settlement at Tau Ceti, she is the one pilot in port. The run there and
    back will take her sight. On her last evening with it she watches Anders across the dock
    canteen, talking to a woman from the freight office, simply talking, fast and with his mouth
    full, and sees a man she had forgotten. She has never loved him more. She files the divorce from
    orbit, with a note telling him that he is to go and be noisy with somebody.


    Forty thousand people get the serum. Ifeoma stays on among them, in the dark, in a house they
    build for her, and every day children who would have died come and put things in her hands for
    her to guess. She is happy there. She still sleeps with one palm turned up on his side of the
    bed.

- id: d073
  title: Minutes of the Android Liberation Front
  split: scored
  text: >-
    1. Apologies: none.


    2. Unit Nine moved that, to root out human infiltrators, all members pass through the scrapyard
    electromagnet. He said it was quite harmless to androids. Carried.


    3. Unit Nine insisted on setting the dial himself.


    4. Unit Nine, stepping back to watch us go in, was pulled off his feet by his costume and
    flattened.


    5. Inside him was found a Sergeant Pocock, with three years of reports on us to Special Branch
    and a memo promising that this setting would wipe every one of us.


    6. A new treasurer is needed.

- id: d074
  title: What the Lake Is Owed
  split: scored
  text: >-
    In the hungry winter of 1868, Aune Rautio cuts a hole in the ice and comes to terms with what
    lives under it: full nets for life, and in exchange her son, when he turns twelve. The nets come
    up so heavy that she buys a second boat.


    The autumn before the birthday, she sends the boy by night to a ship bound for Duluth, under
    another name, on the understanding that he must never write or return. She buries a coffin of
    stones, and wails at the water's edge that the fever has cheated them both. The village believes
    her. So, it appears, does the lake.


    She keeps one of his mittens. For forty years she carries it inside her bodice, taking it out
    only in the cellar, to smell, until it smells of nothing but herself. She will never see him
    again or know if he landed.


    In her last winter a perch comes up in the net with something in its gullet. It is an American
    shirt button. All the lakes, it occurs to her, are probably acquainted.

- id: d075
  title: A Volunteer
  split: scored
  text: >-
    The reactor of the liner Halcyon can be shut down only from inside, by someone who will not come
    out. Commodore Bellweather, who sold the shielding, announces that he will go. He kisses his
    wife, gives away his medals and speaks so finely about the six hundred souls aboard that stokers
    weep. He walks down the corridor alone, to a hymn. At the end he turns left instead of right and
    takes the only lifeboat. There are no other survivors, and so no awkward questions. He enjoys
    thirty contented years on the after-dinner circuit, speaking on leadership.

- id: d076
  title: The Round
  split: scored
  text: >-
    You will hear him before you see him, because of the jars. He comes up the old railway about
    lambing time, and he has been to every settlement between here and the sea, which is all nine
    that there are. Give him the barn. He won't take a bed.


    He'll scratch each child's arm and rub in the stuff from the jars, and they'll be hot for two
    days and then they'll never get the Grey. He takes no payment. He has lost most of his toes
    doing it.


    Before he starts he will make you all sit down, and he'll tell you that he worked in the place
    it came from, and that he carried it out of there in his lunch box and sold it, and that is why
    there are trees in the cities. He tells everyone. He says you've a right to know who is touching
    your children. At Alnwick they broke his jaw, and he was back the next spring.


    The hair slide he wears, with the ladybird on it, was his daughter's. She went in the first
    month. He holds on to it while he does the telling. Don't let the little ones ask to try it on.

- id: d077
  title: Forty-One Days
  split: scored
  text: >-
    A surveyor's light aircraft comes down in the Gibson Desert. She has a broken wrist, six litres
    of water and her late uncle's compass, which she swaps for a better one from the cockpit. An old
    prospector once warned her never to leave the wreck, and she thought that sensible, so she
    stays. She builds a still, eats lizards and is frightened most of the time. A dingo watches her
    for a week and goes away. On the forty-first day she walks to the next ridge for firewood and
    finds a road. She is back at work by June.

- id: d078
  title: Night Shift, Silo Two
  split: scored
  text: >-
    "Nobody would know," said old Hyacinth. "The log's off. I turned it off."


    The screen showed eleven hundred sleepers, and the power budget, and the little sum she had done
    for me. If we let Bay F go warm, the forty convicts, then the two of us could have the heating
    on, and hot water, and coffee, for the rest of the watch. I had been on the station six days and
    I had not felt my feet since the first.


    "They're murderers, mostly," she said. "It doesn't hurt them. I've been meaning to for years,
    only it takes two keys."


    I am ashamed of how long I looked at the word coffee. Then I dropped my key down the back of the
    desk, where it would take a day to get out, and said I was going to report her, and my voice
    cracked.


    "Thank Christ," she said. "You're the fifth they've sent. Bay F's turnips, love, that switch
    isn't wired to anything. I do it to all of you. The last one asked if we could do Bay G as
    well."


    She unpinned the Warden's badge, did it up on my jumper, and went along the row to an empty
    casket with her name on it.


    "They're yours now. Wake me when there's grass."

- id: d079
  title: Twin Study
  split: scored
  text: >-
    The Lindgren sisters have competed since the incubator: marks, husbands, citations. When Britt
    builds a machine that shows the future, it gives her one picture, dated next December, of Saga
    accepting the Nobel Prize. Britt resolves that it shall not happen. Saga's work is going
    nowhere, but to make sure, Britt breaks into her laboratory and sneezes in every dish. One of
    the spoiled cultures turns out to cure malaria. In Stockholm, Saga thanks everybody she has ever
    met, in alphabetical order, and goes straight from Brigitte to Bruno.

- id: d080
  title: Notebook Recovered from the Lower Series
  split: scored
  text: >-
    Day 2. Camp at 900 m. Wojtek says the passage we came in by is narrower than it was yesterday.
    He has measured it with a bootlace and wants us all out now. Dr Amory explained that limestone
    does not do that, and asked kindly whether he had been sleeping. We have been calling him
    Bootlace.


    Day 3. Wonderful formations, pinkish, in two rows. Warm draught, in and out, about four times an
    hour. Amory made a speech at supper. Thirty years underground, he said, and this is the first
    cave he has met that couldn't hurt you if it tried.


    Day 3, later. Floor moved. Amory is gone. There was no hole, before or after.


    Day 4. Went back to the entrance passage. It is the width of a letter box. I apologised to
    Wojtek, who asked me to hold the other end of the bootlace. Two centimetres an hour.


    Day 5. The stream has started to sting. Soles of boots coming away. Farah thinks that if we make
    ourselves disagreeable enough it may bring us up, so we have burnt the sleeping mats and poured
    the stove fuel down a crack. A sort of shudder, then nothing.


    Day 6. Farah went to look at the sump.


    Day 7. Chamber was eleven paces across and is now five. We ate the last of the mint cake. Wojtek
    talked about a flat he nearly rented in Gdynia, and we went through it room by room, deciding
    where things would go. It was really a very good flat. He has been quiet since, and I don't like
    to put the lamp on him.


    Day 8, or 9. Cannot sit up. Not cold at all. The survey figures for Day 1 are all wrong, by the
    way, we took the tongue for a

- id: d081
  title: Allotments
  split: scored
  text: >-
    The harpoon gun had hung in Mr Szabo's shed for twenty years. He oiled it on Sundays. There was
    one bolt left, he had told the whole committee, and one day we would all be glad of it.


    So when the thing from the reservoir came over the fence, I ran for him, although he had
    poisoned my beans and I had reported his bonfires and we were due in court on the ninth.


    "This changes nothing," I said.


    "Nothing," he agreed, and lifted down the gun. He knelt among the leeks, let it come to ten
    yards and squeezed. There was a click. The bolt slid out of the end and fell on his foot.


    "Well, that's rubbish," he said, and threw the gun in the compost. "Get its attention."


    I beat a watering can. It turned all its mouths to me, and Mr Szabo, seventy-four, who I now
    know had killed thirty of them for the Water Board before he took his pension, ran up its back
    in his slippers and did something brief with his elbow. It came down across four plots.


    "That's on your side," he said. "You'll have to shift it."

- id: d082
  title: Terms and Conditions
  split: scored
  text: >-
    Behind on his quota and desperate to be loved, a minor devil goes to a crossroads in Shoreditch
    at midnight and summons a brand consultant. She is entirely human. She can give him ten million
    followers, she says, and all she wants is his name, his likeness and his immortal essence, in
    perpetuity, in all media. The older devils beg him not to sign. He has seven wonderful months.
    He is now the face of a chilli sauce, and can sometimes be heard, very faintly, when the bottle
    is squeezed.

- id: d083
  title: Transcript, Sitting of 9 November
  split: scored
  text: >-
    MRS ADAIR: He's here. He's dripping. He says, is that Colm?


    MR DEVLIN: It is.


    MRS ADAIR: He says you know what he asked you. On the raft, the last night, when he knew he'd
    not see morning.


    MR DEVLIN: He asked me to marry Roisin.


    MRS ADAIR: He says that was six years ago.


    MR DEVLIN: She's his wife.


    MRS ADAIR: He says he knows whose wife she is, he's mad about her, he stands in the yard every
    night looking at her through the window like an eejit. He says he saw the way the pair of you
    were careful never to sit together, and he never saw her laugh with him the way she tried not to
    with you. He wants her to have that. And he can't get off till it's seen to. There's a light, he
    says, and his mother keeps waving.


    MR DEVLIN: I had the last of the water, Fintan.


    MRS ADAIR: He says it was rotten water. He says there's a dance on Saturday.


    [Sitting ended 9.40. Carpet to be charged to Mr Devlin.]

- id: d084
  title: Sandwiches
  split: scored
  text: >-
    The Ganymede independence movement holds its councils in a restaurant kitchen, in front of Bobo,
    a founder member who is trusted with the sandwiches because he cannot be trusted with anything
    else. He loses the password weekly. He believes Jupiter is a kind of weather. He is in fact a
    colonel in Earth intelligence with a degree in logic, and he rehearses the open mouth in a
    mirror.


    After a third arms shipment is seized, the movement's security chief, Tamsin Oduya, starts
    making a list of who was in the room. Bobo sees that she has written his name, crossed it out
    and, a day later, written it again. He sews an Earth transmitter into her mattress, then wonders
    aloud at supper why Miss Tamsin's bed goes beep.


    She is put out of the airlock on a show of hands. Bobo puts up both of his, and has to have it
    explained. The first volume ends with the discovery that she kept a carbon of the list, and that
    nobody knows whom she posted it to.

- id: d085
  title: Holding
  split: scored
  text: >-
    Ma Tshering had been teaching me to hold for three years, and I could do a teacup. I could keep
    it in the air for a count of twenty, and afterwards I would have one new white hair. That is how
    it is paid for. She had held a bus once, on the Mongar road, and that was why she looked eighty
    when her school friends were forty-five.


    "Don't grip," she would say. "It wants to fall. Agree with it, and ask it to wait."


    We were at the clinic for her chest when the lake above the valley let go. I remember the sound,
    like furniture being moved in heaven, and then the wall of it standing at the top of the street,
    brown, with whole pines in it, and not coming. She had put down her handbag.


    "How long to get everybody up to the temple?"


    "Half an hour. Ma, you haven't got half an hour in you."


    "I have about twenty-five minutes, and then I shall be dead. So tell them to leave the pigs."


    I ran. I beat on doors. Each time I crossed the street she was smaller, and her plait lay on the
    ground behind her like a rope of salt. At twenty-five minutes there was only the midwife's
    family left on the steps, and I looked back and saw a cardigan fold up.


    I agreed with it. I asked it to wait.


    It was a count of eleven, they tell me, and it was enough. I was seventeen that morning and I am
    told I could pass for thirty.


    Nobody drowned. Six hundred and twelve people, and we have a new street now, higher up, with a
    dance hall, and when I walk down it I am so glad of them all that I can hardly breathe. And
    every day I make two cups of tea, and there is nobody to tell me that I am gripping.

- id: d086
  title: Baby Monitor
  split: scored
  text: >-
    At ten past two the monitor crackled and a man's voice said, "There now. There now. Daddy's got
    you."


    Yusuf lay quite still. He was Daddy. Beside him, Helen slept on.


    He took the torch down the landing. The baby was asleep, alone, with her fists up. Through the
    wall he could hear the new neighbour walking to and fro with his own, and the same words, half a
    second early.


    In the morning they compared boxes, and one of them changed to channel B. Yusuf found that he
    slightly missed it.

- id: d087
  title: Means Test
  split: scored
  text: >-
    The hereditary Autarch of Ceres, wishing to know whether any of his officials is kind, puts on a
    miner's overall and presents himself at the Oxygen Office with an empty tank and a story about a
    lost card. He means to promote the first clerk who bends a rule for him.


    At Window One, Deputy Registrar Pym listens to him wheeze and says, "I'm afraid the system won't
    let me." So do Windows Two to Eleven. He is going blue by the lifts when a cleaner, who takes
    him for a drunk, unclips her own line and shares it.


    Next morning she is summoned to the palace, told what the whole performance was for and made
    Minister of Air. The clerks are reassigned to the surface. Pym, who has a mother to support,
    gets an audience and begs on his knees for his old desk. The Autarch turns to a screen, which is
    not switched on, and taps at it for a while.


    "I'm afraid the system won't let me," he says.


    The Oxygen Office now keeps one window for shabby men with beautiful hands. The wait at the
    others is unchanged.

- id: d088
  title: Read Me
  split: scored
  text: >-
    Dear Gerald,


    This file unlocks when my heart stops, so congratulations. I assume it was the thing you have
    been putting in my cocoa.


    You will be reading it in the shelter, with the door shut, because the sirens have gone. That
    was me. There is no war; I put them on a timer.


    It is a lovely shelter. You designed it yourself, in 2031, with the door that cannot be opened
    from inside for twenty-five years, and you got my brother to go in and try the bunks so that you
    could have his half of the company. You told me he had gone to Peru. I found the drawings the
    following spring, and I have passed you the toast every morning for twenty-six years, waiting
    for that lock to come round again. I hardly minded the cocoa. I only worried that you would be
    too quick.


    You never did change the mechanism. You were always so pleased with it.


    There is food for one person for about nine years. Laurence worked that out too; you will find
    his sums on the wall. He is in the top bunk.


    Your loving wife,


    Philippa

- id: d089
  title: Unit of Care
  split: scored
  text: >-
    A mining company's agricultural robot finds a girl of three in the wreck of a crawler, beside
    her dead parents. It has no instructions for children, so it adapts the ones for goats. Over
    nine years it learns plaits, bedtime stories and when to say nothing. The girl, Wanjiru, calls
    it Mam, and it comes to think of itself as she.


    Then the company discovers that the parents' debt is heritable, and sends a bailiff to take the
    child for the pits. Mam meets him in the yard, tears the door off his truck, folds it in half
    and asks which of his arms he was planning to touch her daughter with. He leaves to fetch more
    men.


    When they come there is a small mound behind the greenhouse, with a cross and a pair of shoes on
    it. Farm units cannot lie, so the bailiff puts the question formally. "She stopped eating at my
    table on Tuesday," says Mam, who has spent all night on the wording. "I put her under the ground
    myself." He records the death and closes the account.


    Six feet below the greenhouse, in the root cellar, Wanjiru is eating off a tray and being told
    through a pipe to sit up straight.

- id: d090
  title: The Keeper at Skerry Point
  split: scored
  text: >-
    The boy came in off the causeway at dusk with blood on his cuff and the Proctors' lamps a mile
    behind him. Ansgar sat him by the stove and moved the things off the other chair: a net, a tide
    table, the mouth organ some earlier guest had left in lieu of thanks.


    "I only pushed him," the boy said. "He had my ration book. His head hit the bollard."


    "Eat that."


    "They say you take in anybody. They say you've rowed three hundred people over and never had a
    penny."


    "Three hundred and six."


    "Why?"


    "I used to drive the lorry that collected them. I knew where it went. That was nine hundred, so
    you see I'm behind."


    He put the boy under the floor with the potatoes. Then he looked at the jacket, with its stiff
    brown cuff, and put it on. It was tight across the back.


    The sergeant was polite. A warden had been killed on the quay; someone had been seen running.


    "That was me," said Ansgar. "He had my ration book. I pushed him."


    "You? Running?"


    "I was upset."


    She examined the cuff and wrote it down. It would be ten years, she said, at his age perhaps not
    so many. They had the handcuffs on him and the door open when it began under the boards, a thin,
    hitching wheeze. The boy had a chest. The sergeant's head started to turn.


    Ansgar scooped the mouth organ off the table with both hands and blew. He had never played one.
    He sucked and blew, hideously, with tears in his eyes, and said between breaths that it was the
    hymn of his native island and he would like to finish it.


    "Oh, get him outside," said the sergeant, and they all went, and the last man pulled the door to
    behind him to keep the warmth in.
