# Model-written passages.
- id: d001
  title: Home Advantage
  split: practice
  text: >-
    Every Friday that winter, Dilys the groundswoman told the committee that the old mine workings
    were opening up under the pitch. She could hear water down there. The committee agreed that she
    had been alone with the mower too long.


    On cup day the chairman led the sponsors out to the centre spot and stamped on it. "Solid as the
    Bank of England," he said. "This pitch isn't going anywhere."


    They had just got back to the sandwiches when the centre circle dropped forty feet, taking his
    hat.

- id: d002
  title: Chest Freezer
  split: practice
  text: >-
    Anjali and her sister Meena have competed for fifty years, over exam marks, husbands and, last
    Tuesday, who cried harder at the crematorium. Now they are racing to see who can clear more of
    their father's bungalow. At the bottom of the freezer Meena finds a sandwich bag with a note
    inside. "If you have got down as far as the okra, I must be dead," it says. "Girls, I was
    equally proud of you both." Meena points out that she found it. Anjali points out that it is on
    the notepaper she gave him.

- id: d003
  title: Reply All
  split: demo
  text: >-
    By March nobody at Pargeter Biscuits asked Colin to do anything. He called the shared drive "the
    shared driveway". He had laminated a ten-pound note. When the board met to settle the autumn
    range, they let him stay in the room, because he was trying to raise a blind and it seemed cruel
    to interrupt.


    "Is the ginger one a secret?" he asked. "Only I've forgotten what's in it."


    "Bless you, Colin," said the head of product, and told him, with quantities.


    He signed Maureen's leaving card in the wrong place, said he'd never worked anywhere that felt
    so like a family, and pushed for some time at the door marked PULL. Then he walked to the far
    end of the retail park and got into the back of a grey Audi belonging to Dunmore's Shortbread.


    "They launch on the ninth of September," he said. "It's cardamom, at nought point four per cent.
    Their margin won't survive the butter contract, so go in at one eighty-nine and hold it till
    Christmas."


    "Anything you need?"


    "Get me out by the summer. I have a doctorate, Fiona, and tomorrow I've got to catch my tie in
    the shredder."

- id: d004
  title: The Second Landing
  split: demo
  text: >-
    My wife had been dead since Candlemas, and every night I heard her on the second landing,
    counting. She would reach eleven, and sigh, and begin again.


    I knew what she wanted. She had borrowed a dozen apostle spoons from the rectory for the
    christening that we did not, in the end, require, and she had never in her life been able to
    rest with a neighbour's property in the house. I had sent back eleven. The twelfth was the one
    from which she took her last broth. I carried it in my waistcoat, and had thumbed Saint Jude
    quite faceless.


    "Edwin," she said once, through the panel, "I cannot go until they are all returned. Have you
    looked behind the dresser?"


    I said that I would look in the morning.


    The servants have given notice, and the frost on that landing no longer lifts at noon. Dr Amory
    urges the seaside. But I have had my bed moved nearer the door, and she generally starts at
    about a quarter past one.

- id: d005
  title: Stroke Side
  split: demo
  text: >-
    For nine seasons Wenna Trudgeon sits in the bow of a Cornish pilot gig while old Hedley, the
    cox, teaches her to read water: where the tide doubles back off the quay, what the shags know,
    when to say nothing to a tired crew. He has never won the county championship. In April he comes
    back from the hospital in Truro with a leaflet and about ten weeks. At the next practice he has
    himself carried down the slip, puts the rudder lines into her hands in front of everyone and
    says that it is her boat now, and he will be in the car.


    Near the end he asks one thing of her, which is that his oars should not go to the museum. He
    dies on the eve of the heats.


    In the final she takes the inside passage, which he always thought too shallow, and wins by half
    a length. It is the club's first title and she has never been so happy. She has climbed the slip
    and got most of the way across the car park to tell him before she remembers. The crew find her
    there, laughing and howling, with the cup in her arms.

- id: d006
  title: Petty Cash
  split: demo
  text: >-
    Gavin, deputy manager of a garden centre, has been helping himself from the till. With auditors
    due, he proposes instant dismissal for anyone found with company money in a locker. "The locker
    doesn't lie," he tells the staff. That night he posts four hundred pounds of marked notes
    through the vent of number nine, so that the Saturday girl will be blamed. But the lockers were
    reallocated that afternoon, in a memo he has not opened, and nine is now his. He begins to
    explain that anybody could have put it there. "The locker doesn't lie, Gavin," says the Saturday
    girl, holding the door for him.

- id: d007
  title: Wednesdays
  split: scored
  text: >-
    My father-in-law was in the army for twenty-two years and will not talk about it. Ros says this
    is because he was in the Pay Corps.


    On Wednesdays I drive him to the eye clinic. This week he was waiting on the step in his good
    overcoat, holding a long envelope, and he didn't speak until the ring road.


    "If anything should happen," he said, "at the roundabout, you want the left lane."


    I took the left lane. In the waiting room he asked after my brother, and I said that he'd been
    made a partner, and we agreed that was nice. They put the drops in. Afterwards he can't see much
    for an hour, so we sat in the car with the heater going and shared a sausage roll, and he took
    off his watch and held it out to me.


    "That was Jean's present, that was."


    I said I couldn't possibly.


    "It wants a battery," he said. "She's been on at me since Sunday. There's a man in the market."


    We posted the envelope on the way back. It was the crossword.

- id: d008
  title: Long Division
  split: scored
  text: >-
    The school had asked every parent to take home something from the summer fair, and Bernadette
    had been landed with a catering drum of bubble mixture. She left it on the landing and went to
    hear Niamh's spellings.


    It was a good life. She did the accounts for two dentists. She had not been in a cage, or broken
    anything belonging to another woman, for eleven years, and the belts were in the loft under the
    Christmas tree.


    "Necessary," she said.


    "One collar, two socks," said Niamh, and downstairs the glass went in the back door.


    There were two of them, and Bernadette knew the voice of the first: he had been ringing all
    month about what her ex-husband owed. "Just get the kid," he was saying. "He'll pay for the
    kid."


    She met him at the bedroom door in her slippers. It all came back, like the words of a hymn. She
    took the wrist, turned under it and felt the elbow go; then she put his face through the airing
    cupboard and held it there among the towels.


    "That is my daughter," she said. "Look at her door again and I'll have the other arm off you
    altogether."


    The second man had stopped halfway up the stairs. "Christ, Dean," he said. "That's Bernie
    Halloran. I saw her in Rotterdam." But he was bigger, and he had a machete, and after thinking
    it over he came on. She had nothing in her hands and no room to move her feet. She did have,
    against her left ankle, the drum.


    Twenty-five litres went down the bare treads. He ran on the spot for a moment, quite fast, then
    took the whole flight on his chin and lay still.


    The police were there until two. A constable who had gone to fetch a mop came back to say that
    it only made it worse.

- id: d009
  title: The Tenant of Saltmarsh Mill
  split: scored
  text: >-
    In 1838 a failing miller named Josiah Crake meets something in the wheel pit that has too many
    joints and an excellent grasp of commerce. It offers him forty years of prosperity in return for
    "the first child that calls you father". Crake signs. He then rides to the county orphanage,
    selects a trusting boy of five, gives him a hot dinner and asks him what he would like to call
    the kind gentleman.


    The thing had meant Crake's own son, then asleep upstairs, as Crake well knew; but that child
    has not yet learnt to talk. It reads the paper twice and takes what it is owed.


    The mill thrives. Crake buys two more, and a pew. He never gives the boy another thought, except
    as an instance of the value of reading a contract, and he dies at eighty-eight in a warm bed,
    with his appetite unimpaired. The family still has the land.

- id: d010
  title: Allotment 14
  split: scored
  text: >-
    The new man on the allotments called himself Mr Lund. He was in fact the reigning Grand Duke of
    a small, damp country, in Leicester for six months on account of his nerves, and he enjoyed
    being told by people who had no idea of this that he was holding the hoe wrong.


    One evening Precious Moyo found a wallet on the path by her beans. It lay exactly in the middle,
    open, with nine hundred pounds showing. Behind the water butt she could see the top of Mr Lund's
    hat, keeping very still. She had read the right sort of stories as a girl, and had long thought
    his hands too soft for a retired bus driver. She carried the wallet over with every note in
    place.


    "You left it there on purpose," she said. "To see what kind of person I am."


    "Good God, is that where it went?" said Mr Lund. "No. It must have fallen out. I have been
    asleep."


    She waited a little, in case there was more. He gave her a courgette.

- id: d011
  title: The Laws
  split: scored
  text: >-
    Thirty years after the grid failed and the cities of the world emptied, two settlements still
    meet each August to play cricket between the dead airliners at Gatwick. Only Osgood, the umpire,
    remembers the rules. He has brought up Tansy since her parents died of the water, plaiting her
    hair, sitting up with her fevers and calling her his girl. This year he finds that he cannot see
    the far wicket. At tea he takes off the white coat, buttons her into it and counts the six
    pebbles into her palm, for good. Then he sits down on the boundary and disputes her first
    decision.

- id: d012
  title: The Early Shift
  split: scored
  text: >-
    In 2004 Tomasz Wrona, a pharmacist with a hangover, reads a prescription carelessly and kills a
    woman of thirty-one. He tells the inquest that it was his fault, serves fourteen months, and on
    his release writes to her mother to ask whether there is anything he can do. She replies that
    the gutters need clearing.


    He clears them. He takes a night job at a bakery so as to have his days free for her, and hands
    over half of what it pays. When her hips fail he starts walking the dead woman's son, Callum, to
    school, there being no father to do it. He learns to make packed lunches, to treat nits and to
    stand in the rain beside football pitches. He turns down a partnership in Gdansk and a woman who
    would have married him. Callum is told everything at twelve, does not speak to him for a year,
    and then rings one night from a party, frightened, wanting to be fetched.


    The grandmother never forgives him and he never raises the subject. At twenty-four Callum,
    filling in a form for a new job, asks him how you spell Wrona, and he sees that it is the box
    for next of kin.

- id: d013
  title: Any Other Business
  split: scored
  text: >-
    "You won't remember, Sir Alan, but you sacked my husband. Nineteen ninety-six, the week before
    his pension. He asked you why, and you said, 'I wouldn't expect you to follow the figures.' He
    sat in the shed for most of the next four years.


    "I applied for the tea trolley that same month. Dozy Pat. Pat who thinks a hedge fund's for the
    garden. I was rather proud of that one. It's tiring, you know, getting the sugars wrong on
    purpose, when you came top in the county for bookkeeping. But a man will leave anything on his
    desk in front of a stupid woman, and I'd promised myself I would see you finished, however long
    it took. I could have had you fined in 2003. I thought, no, Patricia, let it brew.


    "Twenty-seven years. It comes to eleven box files, and the Serious Fraud Office sent a van.
    That's them in reception now, being given lanyards.


    "This? This is just the summary, with the Jersey accounts down the side. No, I'll hang on to it,
    dear. I wouldn't expect you to follow the figures."

- id: d014
  title: Mixed Doubles
  split: scored
  text: >-
    Ines and Rui Carvalho have been trying to beat each other since they shared a cot. They run
    competing tennis schools at opposite ends of Setubal, count each other's pupils through
    binoculars, and communicate by solicitor. Then the council announces that every court in town is
    to be let to a padel chain. Brother and sister draw up a joint petition, share a megaphone and
    chain themselves to the same net post, on the written understanding that nothing is forgiven.
    The council gives way on the third day. Each tells the local paper that the other was the first
    to need the lavatory.

- id: d015
  title: Poste Restante
  split: scored
  text: >-
    Valparaiso, 9 June 1921


    Dear Father Keane,


    You will have had a notice from the shipping line that I was lost off the Horn. I wrote it
    myself, on the purser's paper, and it cost me a bottle of rum. Kindly read this under the seal
    and then light your pipe with it.


    I was home last autumn for one evening, though nobody knows it. I came up by the back lane and
    saw Nora through the window with Tom Brophy, who was holding her wool. There was nothing in it
    you could preach against. There never would be, she being what she is, while I was above the
    water. But she was singing, Father. I was married to her nine years and did not know she could.


    Do not suppose I have gone off her. I think of her from the time I wake. It is only that I
    should like her to go on singing, and I can see no other way to manage it.


    When they come to you about the banns, make no difficulty. If there is sin in it, put it on my
    slate.


    Yours respectfully,


    Michael Devane (the late)

- id: d016
  title: Penalties
  split: scored
  text: >-
    Every glimpse of the future costs Yusuf Demir, a goalkeeper, a little more of the feeling in his
    hands. He can see where a penalty will go, but by twenty-nine he cannot do up his own buttons.
    The week before the cup final he looks further than usual and sees himself in hospital, watching
    the match on television. Determined to prevent it, he refuses to train, to drive or to use the
    stairs, and spends the week in a ground-floor hotel room, motionless on the bed. On Saturday
    morning, the doctors explain, a clot has formed from lying so still. The ward has a very good
    television.

- id: d017
  title: Category C
  split: scored
  text: >-
    Ottoline Marsh, a surveyor, is sent to value Harrowgill, a house on the moors where the last of
    three unmarried brothers has just died at ninety-six. The taxi driver will not take her past the
    gates, because of his suspension. Inside she finds sheeted furniture, a locked nursery and a
    portrait of a woman with something of her own chin. She is obliged by snow to stay the night.


    She sleeps well. In the morning she takes her readings, finds the nursery key on its labelled
    hook and notes that the room has been used for storing apples. The woman in the portrait was
    bought at auction in 1970 to cover a patch. The estate goes, as everyone knew it would, to a
    niece in Swindon. Ottoline recommends a new roof, and on the train home thinks for some time
    about whether she would like to live somewhere quieter.

- id: d018
  title: Stand B
  split: scored
  text: >-
    I was steward on Gate 6 with Winston Pryce, and I'd like it written down that he told them. He
    told Mr Calloway in August that the rubbish under the stand would go up one day and that the
    exits mustn't be chained. Mr Calloway said that concrete doesn't burn and Winston was an old
    woman. Chains were cheaper than staff. He put them on himself.


    So on the day, there's the one way out, which is the roller shutter by the tea bar, and the
    motor's gone. It'll go up on the hand crank but it won't stay. Somebody has to stand inside and
    keep his weight on it. The roof was dripping by then, tar, alight. I said we'd take turns.
    Winston said, "Whoever's on this isn't coming out, Des, and you've got the twins," and he put
    his belt through the handle and round his wrists so that he couldn't change his mind.


    Three hundred and six people went under that shutter. I was the last but four.


    The inquiry found that nobody could have foreseen it. Mr Calloway got the insurance, and sold
    the ground for a supermarket. He's in the Algarve now, eighty-five, plays nine holes a day. A
    reporter went out for the anniversary and asked if he had any regrets, and he had a think and
    said he wished he'd bought nearer the sea.

- id: d019
  title: Parents' Evening
  split: scored
  text: >-
    The landlord had Mum backed against the cooker, by the throat, when I came in. I was eleven. I
    went up him like a cat up a curtain, got my teeth in his ear and hung on until he ran, and I
    followed him down the street with the bread board, screaming that nobody touched my mother. She
    stayed under the table. She was never any good at that sort of thing.


    When the police came about the ear, she stood up, wiped some of the blood off my chin on to her
    own, and opened the door.


    "That was me," she said. "My daughter was at Brownies."

- id: d020
  title: The Night Ferry
  split: scored
  text: >-
    Travelling home from a private clinic as plain Mrs Berg, the Queen of a northern country is
    stranded by a strike in a ferry terminal, where nobody looks twice at her. The only other
    passenger is Aksel Roe, editor of a republican weekly, who has been attacking her for thirty
    years and whom she has twice sued. He alone knows her at once. They establish that they still
    detest each other. But both must be in the capital by morning, she to open parliament and he to
    picket it, and while she has money for a hire car, only he has a licence.


    They drive all night, she reading the map. At a petrol station the attendant tells her that she
    has a look of the old bag on the stamps, and she says that it has been remarked on. In return
    for the fuel and the sandwiches she extracts Roe's promise that he will not write a word about
    the journey.


    He keeps it. Saturday's edition carries the whole story across eight pages, in drawings, without
    captions. She instructs her lawyers.

- id: d021
  title: The Lodger in the Glass
  split: scored
  text: >-
    The woman in the pier glass had my aunt's face, but wetter. She had been in the family a long
    while and was understood to be open to offers.


    I wanted Thrale Court, which was my cousin Lucian's. She said I should have it by Michaelmas,
    and that she would have my soul when I had done with it; and we each breathed on our own side of
    the glass, which is how such things are signed. Then, as a grocer throws in a sprig of parsley,
    she told me that I should lose the use of my legs in that house, at the hands of a thief in the
    night.


    Lucian obligingly took a fever. I had the keys on the twenty-eighth of September.


    You may imagine that I did not mean to be crippled by any thief. I dismissed the servants, who
    might have admitted one. I barred the shutters. From a dealer in Norwich I obtained a man-trap
    of the old pattern, such as the law no longer allows, and set it in the dark of the back
    passage, where it would take a fellow off at the shins; and I confess I used to lie awake quite
    hoping that some hungry lad from the village would try the door, so that I might hear it.


    By February I had grown so careful that I kept no food upstairs, lest it draw people. I locked
    the larder and allowed myself so much a day. But one night I woke famished, and thought that I
    would just slip down, without a candle, so that I need not quite know about it, and steal a
    little of tomorrow's cheese.


    The carrier found me on the Thursday. The surgeon did what he could, and I have a chair with
    wheels.


    They have put my bed in the drawing room, facing the glass. She has brought some sewing.

- id: d022
  title: Last Day of the Season
  split: scored
  text: >-
    "Four-nil up with three minutes left," said the new physio. "Well, nothing can go wrong now."


    The whole bench turned to look at her. The kit man crossed himself. Out on the pitch our
    goalkeeper had begun rubbing his hamstring; a black cloud slid over the floodlights, and their
    substitute, six foot five, took off his tracksuit. The manager, who had been relegated twice by
    remarks of that kind, put his head between his knees and waited.


    Nothing went wrong. There was a throw-in, then another, and then the referee blew. It didn't
    even rain. We went up as champions and the coach got home early.

- id: d023
  title: The Quiet Man in Dispatch
  split: scored
  text: >-
    The warehouse staff at Lindley Freight are organising for a union, and their great comfort is
    Big Stan in dispatch, who spent twenty years in the special forces and now keeps budgerigars. He
    never mentions it. It is said that he once cleared a building in Basra with a spoon. If the firm
    ever sends in heavies, everyone agrees, God help them.


    The firm has no need to hurry, since it hears every plan the same evening from Shona, the
    committee's tireless treasurer, whom head office recruited and placed there for the purpose. On
    her information two security guards arrive at the first secret meeting. The room goes quiet.
    Stan sighs, removes his reading glasses, folds them, hands them to the nearest apprentice and
    rises to his full height. His service record is perfectly real. So are the thirty years since,
    and the smaller guard, who is nineteen, sits him down again with one hand. He swings once,
    misses and has to be helped to find his inhaler.


    The ballot goes ahead in May. Shona is thanked from the platform for all her hard work.

- id: d024
  title: Dosage
  split: scored
  text: >-
    The tin was where Ansel had said the spare fuses were. There were no fuses in it, only a page
    from a road atlas, written on across the North Sea.


    Ketta, it said. If you've had to open this yourself then I am dead, and you are cross.


    She was. She had been cross since Tuesday, when the intake jammed under the old power station
    and the water in the settlement's taps began to run warm. There was nobody to send for. There
    had been nobody to send for since before she was born, when the governments went off the air,
    one after another, all round the world, and the motorways grew their birch woods. There was just
    Ansel, who had been a plumber, and who had spent six years teaching her valves, rapping her
    knuckles with a pencil and making her do it again blindfold.


    He had held the counter to the hatch and they had both listened to it purr. Twenty minutes' work
    down there, he'd said, and five would kill you. Otherwise it would be in the wells by Sunday,
    and that was two hundred people. She'd said that she was quicker. He had agreed that she was,
    and asked her to fetch the big wrench from the cart, and when she turned round he had bolted the
    hatch behind him.


    The taps ran cold by evening. He lasted until Friday, in the end shed, and didn't know her.


    I do this letter fresh every winter, the page went on, and it gets shorter as you get better.
    Number two pump lies about its pressure. Don't let the council tell you the filters will do
    another year. You hold a hacksaw like a fool, but it seems to work.


    She turned it over. There was only Norfolk.


    Somebody was at the door, a child, saying that sorry, but there was a drip at the school. Ketta
    said that she would need to find some fuses first.

- id: d025
  title: The Glove Room
  split: scored
  text: >-
    In 1952 Edith Sayle, a shop assistant at a Bradford department store, steals six pairs of kid
    gloves and, when a search is announced, slips them into the coat of a junior named Peggy Noone.
    Peggy is dismissed without a character and is dead of pneumonia within two winters. From then on
    the glove counter is always cold, and staff who work late meet a girl turning out her pockets,
    who says that she cannot go home until someone tells the manager it wasn't her.


    Edith knows what she has done. She sends a third of her wages to Peggy's mother for thirty-one
    years, refuses every promotion, and gives her evenings to a hostel for girls out of work. The
    one thing she cannot face is the manager's office. She is ninety, and the building is a gym,
    when she finally has herself wheeled in and makes a full statement to a young man called Jordan,
    whose badge says Duty Manager. He says that he will pass that on. By the rowing machines,
    somebody buttons her coat and goes out into the street.

- id: d026
  title: Perfect Pitch
  split: scored
  text: >-
    Odile can sing any injury out of a body, but each cure takes some of her hearing. She has a
    little left in one ear when Bastien, the dancer she loves, shatters his ankle. Lame, he will
    stay in the village and marry her, and be kind about it. Whole, he will go back to Paris and to
    Margaux, whose letters he keeps under the mattress. Odile would rather he were glad than hers,
    and sings. In the spring she takes the train up to watch him from the gallery. She will never
    have him, or hear the orchestra. But he goes up like a lark, and she did that, and she is
    radiant all the way home.

- id: d027
  title: Personal Best
  split: scored
  text: >-
    Hamid, a dentist of fifty-three, enters the Rotterdam marathon on the same day as his younger
    sister, who is much faster and sends him encouraging socks. He trains from a plan in a magazine.
    His wife thinks that the knee may give trouble, and he agrees that it may. In the thirtieth
    kilometre he falls in beside an old man with a scar, who tells him to shorten his stride and
    then turns off to use a lavatory. The knee holds, more or less. Hamid finishes in four hours
    fifty-one, eats two bananas and is back at work on Tuesday, taking the stairs sideways.

- id: d028
  title: The Widower's Walk
  split: scored
  text: >-
    Lavinia Orde lets the sea have her bonnet and one shoe in the autumn of 1871, and her husband,
    who has broken her wrist and spent her fortune, puts up a tablet to her in the church. She goes
    to Lyon under another name. There she works nineteen years in a silk mill with a single purpose,
    saving for the fare, a pistol and lessons in using it, and every night she rehearses what she
    will say before she fires.


    She comes back on a wet evening in November and lets herself in by the garden door. He is in the
    library, alone, in full possession of his health and faculties, and he knows her at once. He is
    exactly as frightened as she had hoped. The pistol is dry, her hand is steady and the servants
    are at a wedding. She has got as far as the second sentence of her speech when she notices that
    she is thinking about whether her neighbour in Lyon will remember to water the beans.


    She puts the pistol back in her bag, having done nothing to him and wishing to do nothing, and
    asks if the 8.15 still stops at the junction.

- id: d029
  title: Conkers
  split: scored
  text: >-
    "Promise you'll never tell Mam it was me," Aled said. This was in the hospice, with a day or two
    to go, and he meant the chapel fire.


    I promised. I had owned up to it at fourteen, because he had the scholarship coming and I had
    nothing to spoil, and I'd done my two years in the approved school. It seemed a pity to waste
    them.


    She is ninety-three now and still counts the matches when I visit. I let her. I keep a hand in
    my pocket, round a conker he gave me the morning they took me away, and miss him till my teeth
    ache.

- id: d030
  title: Second Interview
  split: scored
  text: >-
    The candidates for finance director were asked to wait in the lobby, where the chief executive
    had arranged for an elderly cleaner to drop a tray. The cleaner was a resting actor named
    Lionel. The chief executive watched on the security monitor with a yoghurt; she had hired this
    way for years, and held that anybody could be nice to a panel.


    The first candidate lifted his feet. The second said, "Oh no," without looking up from her
    phone. The third, a Mr Adebayo-Finch, got down on the carpet in his interview suit, gathered the
    cups, and asked Lionel whether he had scalded himself and whether they paid him for breakages.


    "That was the interview," the chief executive told him upstairs. "The tray. I wanted to see
    who'd be kind when it didn't count. When can you start?"


    He said that he was very flattered, and he could start on the first.


    It took them until the following spring to realise that he could not read a balance sheet. By
    then he knew the names of everybody's children, and nobody had the heart to bring it up.
