# Model-written passages.
- id: d031
  title: The Quince Orchard
  split: practice
  text: >-
    Hawise had given up killing giants eighteen years ago and now grew quinces. She was up a ladder
    when the wyvern came over the wall and put its foot on her daughter.


    She came down without using the rungs. The first blow of the pruning hook took off the sting;
    the second was the old backhand, and it had lost nothing. The wyvern let go of the child and
    tried to leave. Hawise hauled it back by the tail.


    "Mine," she said into its ear, and broke its neck.


    Then she examined Tibby all over, twice, and asked what she had been doing out without a hat.

- id: d032
  title: The Mill at Oster
  split: practice
  text: >-
    A miller with a dry millrace meets a fiend at the sluice and signs away his soul for water. The
    document says it may be collected "on the day the miller next grinds corn", which the fiend
    expects to be Monday. The water comes roaring down. The miller, who chose that wording with
    care, takes out his millstones, puts in a saw and grows rich on planks. Every Monday the fiend
    calls, and is shown the sawdust.

- id: d033
  title: The Bee Road
  split: demo
  text: >-
    Long ago, when the world had finished ending and all the cities had gone quiet, there was a girl
    called Wick who lived in a multi-storey car park with eleven other people and nine hives of
    bees.


    The bees belonged to Mr Obuya. He taught Wick to walk slowly and breathe through her nose. He
    taught her how to smoke a hive and how to find the queen, and which of the old streets had lime
    trees growing up through the buses. It took three summers. She was stung two hundred and six
    times, and he made her write each one down, with the reason.


    In the fourth spring he could not manage the ramp to Level Five. He sat on the kerb for a while.
    Then he took off his hat with the net curtain on it and put it on Wick, and it came down over
    her ears.


    "You're the beekeeper now," he said. "I've stopped."


    He died when the limes were in flower. Wick went up and knocked on each hive and told them, as
    he had shown her. Number Seven was getting ready to swarm, so there was no time to cry until
    after tea.

- id: d034
  title: The Chancery Wax
  split: demo
  text: >-
    The Countess Orsolya has been selling the winter grain of the northern garrisons, and four
    hundred men have starved. When an audit is announced, she has a set of forged receipts sewn into
    the mattress of a junior clerk, Benedek, and lets it be known where a search might begin.


    Benedek's grandfather, who melts the wax in the same office, sees the receipts carried out and
    believes the worst. He has never taken so much as a candle end. He goes before the tribunal that
    afternoon and swears that he sold the grain himself and used the boy's bed as a hiding place.
    The judges, who would like to be home for the festival, do not ask how a man who cannot write
    kept such beautiful accounts. He is sent to the alum mines. Benedek, released, supposes the
    admission true and changes his surname.


    The Countess is thanked for her vigilance with an estate on the lake. She lives there another
    thirty-five years, sleeps well, and breeds a striped tulip that is still grown.

- id: d035
  title: Cloves
  split: demo
  text: >-
    My aunt Perpetua died in Lent and by Easter was back in the kitchen, standing a little above the
    floor. She was no trouble, except that milk would not boil in her presence.


    My mother knew perfectly well what she wanted. The two of them had competed since the cradle,
    over plaits, over confessors, over who had the worse veins, and for thirty years my mother's
    guava paste had beaten her sister's at the feast of San Blas.


    "I can't go until she tells me what she puts in it," my aunt explained to the priest. "I've
    tried. I get as far as the water tower."


    "She always was a bad loser," said my mother.


    This went on for six years. We drank our coffee black. At last my sister had a baby, who needed
    things warmed, and my mother shut the kitchen door and was heard to say a single word.


    "Cloves!" cried my aunt. "How common!" And she went up through the ceiling, leaving a damp
    patch, and every pan on the stove boiled over.


    Afterwards I asked whether it really was cloves. My mother said that it was now.

- id: d036
  title: Duke Dumpling
  split: demo
  text: >-
    On the night the Regent took the palace, he had my three brothers put down the well. I was
    twelve. He found me under the stairs and I had the wit to dribble, and to ask him if he had seen
    my ball.


    "Leave that one," he said. "What harm can he do?"


    I have been Duke Dumpling for twenty-three years. I have eaten candles before ambassadors. I
    have been married, for a joke, to a goat, and was the only husband at court who could be sure
    where his wife was. Because I liked the pretty colours I was allowed to play in the seal room,
    and because I liked soldiers I was allowed to sit in the guardroom, where I learned whose pay
    was short and made it up out of my sweet money. At night I read law under the blanket. Every
    morning, on my way to be laughed at, I walked past the well and said three names, and told them
    not yet.


    It took until last Tuesday to get a man of my own on every door.


    He was at breakfast. I came in without my bib and read him the articles of deposition, and I do
    not think he took in a word; he was listening to my voice, which he had never heard. When I came
    to my brothers he looked round for his captain. His captain was looking at the ceiling.


    They broke his sword and both his hands, as the statute provides. Then the captain asked whether
    he should go down the well too. I had always thought so. But I had found a better use for the
    space under the stairs, and the bib was going spare, and I wanted the ambassadors to see him try
    to manage soup.


    "Leave that one," I said. "What harm can he do?"

- id: d037
  title: The Ferry at Low Sallow
  split: scored
  text: >-
    An old woman in a ragged cloak came to the ferry at dusk, with a heavy ring on her finger and no
    money. Jory rowed her over anyway, since he had to fetch his nets from the other side.


    "You have a good heart," she said, looking at him keenly.


    He said it was the nets.


    She turned out to be Mrs Gammage's sister, from Upper Sallow, come about the curtains. Mrs
    Gammage sent the penny down in the morning. The ring was for her rheumatism, and Jory's father,
    hearing that it helped, got one like it.

- id: d038
  title: The Heron Year
  split: scored
  text: >-
    The river oracle tells the Margrave of Ull that his newborn daughter will one day open his city
    to the marsh people. To make that impossible he sends her forty leagues off, to be kept in a
    tower where she will never hear of either. The barge carrying her there goes down in the
    marshes.


    She is fished out by an eel-catcher named Dob, a bachelor of fifty, who feeds her from a glove,
    sits up with her through the ague and learns to plait hair by practising on rushes. She calls
    him Da. At nineteen, when the great flood drives the marsh people up against the walls of Ull
    and the Margrave will not admit them, she swims in through a culvert and lifts the bar of the
    gate for the only neighbours she has ever had. Had she been raised at home, she would have been
    on the wall with the others, throwing things.


    Three thousand people live because of it, and she is given a house among them on the hill. Dob,
    who cannot breathe among so much stone, poles away to follow the eels to the coast, too far for
    a man of his age to come back. She is happy in Ull, on the whole, and all her life she cannot
    pass a fish stall.

- id: d039
  title: First Frost
  split: scored
  text: >-
    For two years the most zealous member of the plot against the Autarch has been its secretary,
    Lisle, who reports every meeting to the palace. Ordered to finish the business, he lines a pair
    of gloves with poison as a name-day gift for the ringleader. She is touched, but they are too
    large, and she quietly gives them to the porter, who sells them to a stall. In the first frost
    Lisle's wife buys him a bargain. He dresses in the dark, being late for the palace, and gets as
    far as the bridge.

- id: d040
  title: Fair Weather
  split: scored
  text: >-
    Each wind that Sunniva called took a year off the far end of her life, and she felt it go, like
    a stair missing in the dark. She was twenty-six and her hair was white. She did not do it now
    for less than a fleet.


    "It's only that the boat won't wait past Thursday," Eirik said. "And if I'm not in Hamra by
    then, Liv's people go north. I shouldn't ask."


    "You haven't."


    She had loved him since they were both in the infants' bench. If the calm held he would stay,
    and mope a winter, and very likely marry her; he was fond of her, and there was nobody else. She
    had seen his face, though, when he said Hamra. She wanted him to go about with that face on.


    She felt in her pocket for her mother's thimble. It was all the sea had sent back, and she had
    not been a day without it in ten years; her thumb had worn the dimples smooth.


    "Go and get your box," she said. "I think it may freshen by itself."


    When he was out of sight behind the sheds, she wetted her lips.

- id: d041
  title: The Smallest Hen
  split: scored
  text: >-
    "The pond is coming up the field," said the smallest hen.


    "Ponds don't walk, dear," said the others. "You've been at the windfalls."


    "This henhouse has never been wet," said the cockerel, "and it never will be."


    At midnight it floated.


    There was a fox on the roof. He had eaten two of their aunts, and the cockerel had had one of
    his eyes.


    "I still mean to eat you," said the fox.


    "I still want the other eye," said the cockerel. "Can you steer?"


    So the fox put his tail in the water, and the hens all flapped, and together they just missed
    the weir.

- id: d042
  title: Found in the Poor Box
  split: scored
  text: >-
    To the Prior, to be opened when I am buried.


    You have known me as Brother Cellarer's assistant, who never would take a blanket. Now that I am
    dead you had better have the rest.


    I was Master of Engines to the late King, and it was I who turned the river into the town of
    Ashlode, by night, without sending in the herald first, because I was curious to see if the
    figures were right. They were. There were eleven hundred people.


    The King wished to give me more towns. So I left my coat and my chain of office beside a
    dragon's scrape, with a quantity of pig's blood, and I understand there is a handsome monument.


    You have often asked where I go on Fridays and why I come back wet. I go to Ashlode. One can
    reach the roofs at eight fathoms. I bring them up one at a time, since I put them there, and
    bury them behind your orchard, and in thirty-one years I have done nine hundred and four. It has
    ruined my chest, as you kept saying.


    I do not ask anyone to go on with it. The rope is in the apple loft, and belongs to the priory.

- id: d043
  title: The Third Son
  split: scored
  text: >-
    Pim had read all the stories, so when he found a beggar stuck in the ditch on the way to the
    palace, he knew just what was going on. He gave her his loaf, his boots and his donkey. He was
    polite about her wart. All the while he kept an eye on the hedge, where the judges would be.


    "Well?" he said at last. "Did I pass?"


    "Pass what?" said the beggar. "I fell in a ditch."


    And she had. Nobody had arranged it, nobody was watching, and she rode off and sold the donkey.


    Pim walked on barefoot until a stout carter gave him a lift and half an onion. The carter asked
    what people in Pim's village thought of the new hearth tax, and Pim, who was past being nice to
    anybody, told him for eleven miles. He also said what they thought of the King's poetry.


    The carter set him down at the kitchen gate. Then he drove round to the front, took off his
    false eyebrows, and went in to be dressed for dinner.


    "Did Your Majesty enjoy the outing?" asked the footman.


    "Not very much," said the King.

- id: d044
  title: The Spring at Tamsel
  split: scored
  text: >-
    In the hill villages they explain the spring at Tamsel this way. In the seventh year of drought,
    a well-digger named Oru finds water behind a plug of rock, sixty feet down. Whoever knocks out
    the plug will have no time to reach the rope. She measures the shaft twice to be sure of that,
    looks at the children lying in the shade, and takes up her mallet. First she asks her husband to
    promise that, once she is drowned, he will shout the news down to her every evening. He does so
    for forty years. People there still say "and the goat is better" before they drink.

- id: d045
  title: An Extra Place
  split: scored
  text: >-
    The man who called at the hut on the night Zdenka's labour went wrong had hooves, and wiped
    them. He offered her a living child now, to be given up to him in seven years. She would have
    signed anything. She signed.


    It was a boy, Vojta. At the christening the priest gave him a spoon, the neighbours gave him a
    goose, and Zdenka's mother-in-law, who was mean, gave a cracked handbell that had been thrown
    out of the church. They used it to prop the window.


    Seven years is nothing. He had teeth, he lost them, he learned to whistle through the gap.
    Zdenka took in washing and developed forearms.


    On the birthday she laid an extra place, and the man came punctually and admired the cake. Then
    he stood and held out his hand, and Vojta, who had been brought up to be civil, took it.


    Zdenka went over the table.


    She had not planned to. She hit him with the cake, the plate and the bench. She got a thumb in
    his eye and her teeth in his wrist, and when he turned into a boar she held on, and when he
    turned into a fire she held on to that. "Get your hands off my son," she kept saying, though by
    then he had none. But he was very old and had done this often, and he bore her backwards across
    the room with the boy tucked under one wing, until her shoulders were against the sill and the
    edges of things went brown. Her hand, scrabbling behind her, closed on something. The window
    fell with a bang.


    It had rung for two hundred years of Masses, and cracked or not, it remembered. She brought it
    down on his skull and it gave one flat clank.


    There was a smell of burnt hair, and some soot, and Vojta sitting in the soot.


    On Sunday she walked over to her mother-in-law's with a dozen eggs, and would not say what they
    were for.

- id: d046
  title: Order of Precedence
  split: scored
  text: >-
    From the daybook of the Grand Chamberlain.


    Monday. The Empress unwell after mushrooms. Her two sons sent for.


    Tuesday. Both arrived, having shared a carriage. Each asked me privately whether the other was
    getting enough sleep.


    Wednesday. Was seen by a page putting a white powder in Her Majesty's cup. Explained that it was
    her magnesia, and he held the spoon.


    Thursday. The astrologer declines to say anything, as it has been cloudy.


    Friday. Her Majesty up, and asking for mushrooms.


    Saturday. The princes have gone fishing. I have again put in for a second clerk.

- id: d047
  title: The Gallow Wood
  split: scored
  text: >-
    For thirty years Gudrun Skarde was the most feared sword in the Nine Valleys. She now keeps a
    goat and a boy named Ansel, whose parents left him with her for a fortnight and never wrote. She
    has seen him through measles, long division and a fear of moths, and he makes her a card on
    Mothering Sunday, which she files with her treaties.


    When he is ten he wants to walk to the fair alone, through the Gallow Wood. "Nothing can
    possibly happen," he says. "There hasn't been a wolf for years." Thunder mutters. A crow settles
    on the gate. Gudrun shuts her eyes, having buried a number of people who talked like that.


    Nothing happens. The wood is full of bluebells, the storm goes round by the coast, and he is
    home by five with a coconut. Gudrun has spent the day at the gate. Around noon a company of
    eighty mercenaries, coming up the road to sack the village, recognised her, took off their
    helmets and went back the way they had come, but she hardly noticed them.

- id: d048
  title: The Kitchen at Sarn
  split: scored
  text: >-
    "Who left the ice-house open?"


    The steward had the whole scullery lined up, and the strap was already round his fist. A
    summer's ice had gone down the drain. At the end of the row little Meg Tolley, who had been sent
    for the sherbet and had come back with her hands full, was beginning to sway.


    "I did," said the new girl.


    She had been shelling peas in his sight all afternoon, but he was not a noticing man. It was
    twenty strokes. She counted them in the court language, to herself, so that the accent should
    not slip.


    Afterwards Meg dabbed her back with vinegar and asked why.


    "You're nine," said the new girl.


    "You talk funny sometimes, Nan."


    "I'm from the coast."


    In three weeks she would have been a year below stairs, which was what she had promised herself,
    and would go back up to her regents and be crowned Queen of Sarn and the Isles. The gown left
    the shoulders bare. She had been thinking that it would have to be altered, but now, as the
    vinegar went in, she thought perhaps not.

- id: d049
  title: Her Side of the River
  split: scored
  text: >-
    Three centuries after the sorcerers' war burned every nation off the earth, two scavengers are
    feuding over a dead city. Teuta has twice set fire to Brann's camp; he has fouled her well. When
    ash-wolves move in, they agree to stand back to back until the pack is dead and not an hour
    longer. On the fourth night's watch she sees him take out a child's wooden clog and hold it
    against his cheek. It was his daughter's, he says; the cough took her. They kill the last wolf
    at sunrise. Teuta gives him until breakfast to get off her side of the river.

- id: d050
  title: A Letter to the Duchess of Vire
  split: scored
  text: >-
    Madam,


    I continue to give satisfaction as the stupidest member of the Prince's war council. On Monday I
    asked whether the cavalry would be bringing their horses. They now explain everything to me
    twice, slowly, with a map, and I enclose the map, with the errors in their tide tables
    corrected. Your Grace's fleet should be off the north quay by the ninth.


    There was a bad moment on Thursday. The Prince, aware that someone is writing to you, had the
    Stone of Oaths brought in, which takes the hand off a liar at the wrist. Each of us had to lay a
    palm on it and clear himself in his own words. I wept, and asked if it was cold, and at last got
    out, "I swear I have never passed one word of this council to any man alive."


    I am writing with that hand. I have always honoured Your Grace's sex, but never so warmly.


    They have arrested nobody and are looking into the pigeons. Please send more of the violet ink.

- id: d051
  title: The Mending
  split: scored
  text: >-
    The first thing Mistress Adaeze taught me was that it has to come from somewhere. You can close
    a crack in a jug or a wall or a shin by laying your hand on it and asking, but the crack does
    not stop existing. It moves in with you. After fifty years in the trade she was crazed all over
    like an old plate, and she clinked when she sat down.


    I was with her six years. She started me on eggs. She would stand behind me with her chin on my
    head, saying, "Less. Less than that. You are not apologising to it." By sixteen I could do a
    roof tile and have nothing to show but a line on my thumbnail.


    That was the year of the long rains, when the dam above Umuora split from the lip to the
    footing. We climbed up with the lantern. You could have posted a loaf through it, and below us
    were all the little lights, eight hundred houses, people having their supper.


    I started to roll up my sleeves.


    "You'd take about a yard of it," she said, "and then there would be the rest."


    "And you?"


    "Oh, I should think I can take it all. Once." She gave me the lantern and her spectacles. "Stand
    further off. There will be bits."


    I have heard it told with a great light, but there was none. She put her hand on the wet stone
    and asked, in her ordinary voice. There was a sound like a cup set down too hard.


    The dam has not leaked a drop since. I married in one of those houses, and my children were born
    in it, and on fine evenings when the whole town is out along the water I am so glad of it all
    that I could shout. And I have never stopped missing her, not for a day, and I still cannot do
    glass. We were going to start on glass that Monday.

- id: d052
  title: The Law of the Peacock
  split: scored
  text: >-
    A vizier persuades the Sultana that anyone on whose premises a feather of the sacred peacock is
    found should be banished unheard. "The feather speaks for itself," he says. That night he
    strangles the bird and hides its tail in the bed of the court poet, whose rooms he wants. He
    leads the search in person. But he has been careless with his sleeves, and as he flings out an
    arm to accuse her, something small and green drifts from his cuff and settles on the carpet. He
    begs to explain. "The feather speaks for itself," says the Sultana, and he is over the border by
    noon.

- id: d053
  title: The Year It Rained Indoors
  split: scored
  text: >-
    In the town of Santa Rufina it begins one March to rain inside the houses and stay dry in the
    streets. The schoolmaster says that it will stop by Easter, and people think this quite likely,
    but he is wrong. An old woman is rumoured to have caused it; she is asked, and hasn't. So the
    town moves its beds outdoors and plants rice in the parlours.


    The story follows the Quiroga household through one such year. The father, once a corporal in
    the pay office, builds a shelf. The two daughters share a hammock and a bicycle. The grandmother
    announces every Sunday that she is not long for this world, wants nothing from anyone, and takes
    up the trombone. A gentleman in black arrives with a contract, and they let him put an
    advertisement for soap on the side wall.


    In the second March the rain moves back outside. The rice has been disappointing, but several
    families, having got used to the stars, are slow to go in.

- id: d054
  title: The Swan Boat
  split: scored
  text: >-
    "You'll go over the side at the second bend," said the King. "There's a woman in the reeds with
    dry clothes. I shall find your veil and be inconsolable, and your father can hardly go to war
    over a drowning."


    Ysanne stared at him. "How long have you known?"


    "That you love your lute master? Since about the time I found I loved you. It was an awkward
    spring." He was rowing badly, never having done it. "He's waiting at the mill. I had him looked
    into, hoping for the worst, and he's kind to his mother."


    "You could simply have had him killed."


    "Several people suggested it. But you sing when he's been, did you know? On the stairs. I should
    like to think of that going on somewhere."


    The first bend went by. She began unlacing her shoes.


    By evening every bell in the country was tolling for the Queen, and it was remarked that the
    King, whom people had thought cold, did not have to be prompted once.

- id: d055
  title: Alderman Prout
  split: scored
  text: >-
    A goose-girl tells the town council that she has seen Alderman Prout selling the wardstones from
    the boundary, one by one, and putting painted cheeses in their place. She is laughed at and sent
    to have her head examined. At midwinter the trolls walk in over the cheeses and eat a third of
    the ratepayers. Prout, who has taken care to be at the seaside, stays there. He buys a villa
    with the proceeds, is never asked a single question, and at ninety is still telling people that
    the secret of long life is not to dwell on things.

- id: d056
  title: Toll
  split: scored
  text: >-
    The ghost was on the bridge again when Ishbel came with her barrow. He was a pedlar, about
    forty, with the side of his head stove in.


    "How far have we got?" he asked.


    "Kilbrack. Eleven Macraes, and none of them yours."


    "She may have married."


    "I'm asking the married ones too."


    He nodded. He could not leave the bridge until the blue ribbon reached his daughter; he had
    promised it her from the fair. He had explained this at the time, lying just there, holding it
    up out of the wet. Take it to my Annie, he had said, I'm done for, say you will. And Ishbel,
    nineteen years old, with the stone still in one hand and his purse in the other, had run.


    She had come back at thirty, when she could no longer stand herself, and found the ribbon in a
    crack of the parapet. Since then she had sold her cottage and walked four counties. She was
    sixty-three now and had one good toe.


    "You needn't, you know," he said. "It was only sevenpence."


    "I killed you, Mr Macrae."


    "Well, yes."


    She picked up the handles. There were said to be some on the islands.

- id: d057
  title: The Keeper of the Royal Orchards
  split: scored
  text: >-
    The old Keeper of the Royal Orchards has two grandsons, brothers who have raced each other to
    everything since the younger could crawl, and who each keep a written score. She gives them a
    pear pip apiece and says that she will look at the results in a year. On the way home, each is
    separately stopped by a pedlar woman who offers, for a penny, a worm that will quietly kill any
    seedling in a neighbour's pot.


    Both boys think about it. Corin buys one. Hob would dearly love to, and stands in the road for
    an hour, and goes home kicking a stone.


    In spring Corin has a fine little tree and Hob has a pot of earth. The Keeper does not glance at
    either. She says that the pedlar was her friend Mrs Oake, that anyone can grow a pear, and that
    she had wanted to find out who could be left alone with other people's trees. She unhooks the
    great key from her belt, hangs it on Hob, and goes to live with Mrs Oake by the sea. Corin
    points out that on height he won.

- id: d058
  title: With the Cook's Compliments
  split: scored
  text: >-
    The note was under the last dish, in the cook's round hand. She had been buried that morning,
    and the Margravine, who disliked change, had ordered the dinner she left in the ice-room to be
    served as usual.


    "My lady, if this has come to table then I am dead, and cannot be dismissed. You will not
    remember a kitchen boy you had whipped to death over a sauce. He was my brother. I applied for
    the place that same week, and I have spent forty-four years making myself the only person whose
    food you would eat untasted. Every night I thought, not yet, let her trust me a little more. I
    have at last obtained the root I wanted. It has no flavour and no remedy. I saved it for this
    pie."


    The Margravine looked at her plate. She had had two helpings.


    There was a line overleaf. "You will have perhaps a quarter of an hour. There is cheese."

- id: d059
  title: Admiral's Thursday
  split: scored
  text: >-
    A magpie, who is never wrong, tells Admiral the palace cat that on Thursday he will be sat on by
    a bishop. Admiral is appalled. He gives up his usual chair, in which no bishop has ever shown
    any interest, and searches the palace for somewhere nobody goes. At last he finds a dusty throne
    in a locked chapel and burrows under its cushion. "Safe," he thinks. "Nobody will ever come in
    here." The door opens at once. The Bishop, who has been asked to help look for the missing cat
    and has climbed a great many stairs, is thankful to see a seat.

- id: d060
  title: The Dragon of Withy Edge
  split: scored
  text: >-
    Before Sir Odo set out, his godmother pressed into his hand a small silver whistle. "Keep it by
    you," she said. "A moment will come." He hung it round his neck, where it chafed for three
    hundred miles.


    The letter had been quite clear, though scorched. The dragon had been carried off by a princess
    and was being kept at the top of a tower, and could not get down, and would some knight please
    come.


    Odo found him at the window, thin and tearful, with his claws painted pink.


    "She's seven," the dragon whispered. "She has tea parties. There isn't any tea in the cups, Sir
    Odo. One has to pretend."


    Odo got a ladder from the farm. He had coaxed the dragon over the sill and down as far as the
    second floor when a door banged below and the Princess Clothilde came round the corner of the
    tower, dragging a doll by the leg. She looked at the ladder. She took hold of the bottom of it
    with both hands.


    This, Odo saw, was the moment. He groped inside his collar, set the whistle to his lips and blew
    with all his heart.


    It made a small wet noise. Nothing came. He tried again, and a pea fell out.


    "What's that for?" said the princess.


    "I don't know," said Odo; and he never did find out, and lost it some years later at a swimming
    bath.


    In the end they talked it over, the three of them, at their different heights. It appeared that
    nobody else in the castle would play with her. It was settled that the dragon should go home to
    his cave but come on Wednesdays, and that there should be real tea. Odo was asked to come as
    well, and be the baby. He said that he would have to look at his engagements.
