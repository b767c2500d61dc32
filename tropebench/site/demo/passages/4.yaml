# Model-written passages.

- id: d091
  title: Seed Potatoes
  split: practice
  text: >-
    Amos Tull had handed in his marshal's star in 1879 and had grown potatoes ever since. He was
    cutting seed on the porch when three men rode up to take his mule.


    "Suppose he objects?" said the youngest.


    "Him? He's seventy. Nothing on this place can hurt us, boys."


    Tull put the paring knife through the speaker's gun hand, took the pistol as it dropped, and
    shot the other two out of their saddles, each in the right shoulder. Then he asked if he might
    have his knife back, as he had half a sack still to do.

- id: d092
  title: Sixty South
  split: practice
  text: >-
    The sailmaker knew he would not see the Horn. On his last night he caught hold of my sleeve.
    "Don't let them put me over in new canvas, Joaquim. Use the old topsail, that I know. Promise
    me."


    I promised, and on Sunday we did it so.


    He was the best friend I had in thirty years at sea. I have his thimble still, on a bootlace
    round my neck. It is too small for me and I cannot sew, but on bad nights I find I have closed
    my hand on it.

- id: d093
  title: Rue Thubaneau
  split: demo
  text: >-
    Inspector Castagne wanted the woman's bar, and she would not sell. So on Monday, while she was
    down changing a barrel, he taped half a kilo of heroin behind her cistern. On Tuesday he came
    back with a warrant and six men. I was the one who carried the evidence bag.


    She said she had never seen it before.


    "Things don't walk into places by themselves, madame," said Castagne.


    He had wrapped it beautifully, in oilcloth, so that the damp should not spoil his case, and he
    was so anxious for ten years rather than five that he insisted on sending it to the new
    laboratory at Lyon. Lyon was thorough. Lyon unwound the tape, all four metres, and on the sticky
    side of the innermost turn found a right thumb as clear as a postage stamp.


    They came for him in the canteen. The examining magistrate had the photographs laid out among
    the plates, and Madame Aït-Ali, released that morning, had been brought along to sign for her
    keys. Castagne kept saying that he could not imagine how it had got there.


    She was doing up her gloves. "Things don't walk into places by themselves, monsieur," she said.

- id: d094
  title: The Hooghly Bar
  split: demo
  text: >-
    Bengal, 1864. For six years the river pilot Nazir Sarang schools a clerk's son, Bipin, in the
    shoals below Calcutta, making him taste the water and name the reach with his eyes bound. When
    the October cyclone catches them aboard a steamer with four hundred pilgrims, a powder barge
    breaks adrift upstream, on fire. Somebody must row across and steer it on to the mud, and Nazir,
    who has seen powder go up before, says that whoever does so will not be rowing back. He hangs
    his silver call round Bipin's neck and announces to the captain that the ship has a new pilot,
    whose orders are to be obeyed as his own were. The flash is seen at Diamond Harbour. Bipin asks
    for half speed and a man in the chains, and begins calling the channel.

- id: d095
  title: Kindly Forward
  split: demo
  text: >-
    Trieste, 9 March 1921


    Reverend Father,


    You were not mistaken. It was I at the back of the market in November, and I beg you to stop
    making enquiries.


    I had walked from Siberia, more or less, with her name for a marching song. At the inn they told
    me, not knowing me without my teeth, that I fell at Przemyśl and am on the tablet in your porch.
    I thought it would make a fine joke at supper. Then I went up the lane and saw Milena in the
    yard with the cooper, folding a sheet. He kept walking his end in too fast, on purpose. She was
    laughing so that she had to sit down on the step. I was married to her for four years and did
    not know she had that noise in her.


    I love her as much as I ever did, and she would take me back, for she is dutiful. She will have
    a far better life where she is. I have therefore paid a man here to write to the ministry that
    he saw me buried. When the certificate comes, please read their banns.


    The gutter over the dairy wants seeing to. You might mention it as your own idea.

- id: d096
  title: The Lodger at Number Nine
  split: demo
  text: >-
    All that winter of the occupation we were sure about Mr Verhoef. He had soap. He went out after
    curfew and came back unhurried. My sister said he was reporting on the whole street; my mother
    thought he might be somebody, a baron perhaps, from the way he peeled a turnip. My father said
    that people were entitled to go out.


    When the Canadians came we waited to see whether he would be shot or decorated. He stood on the
    pavement with the rest of us and waved a small flag. In June he paid up to the end of the month
    and moved to Zwolle, leaving a pair of galoshes, which my father wore until they split.


    I have since been through the archives, as one does at my age. There is nothing under Verhoef,
    on either side. It may be that he had a woman somewhere. I should still like to know about the
    soap.

- id: d097
  title: Twelve Ferries
  split: scored
  text: >-
    Dressed as a failed scholar, the King of Joseon tours the southern ferries looking for one
    honest man to run his granaries. At each crossing he lets fall a purse of silver, walks on, and
    watches from the reeds. Eleven ferrymen pocket it. The twelfth runs a mile to return it, and the
    king, near tears, prepares to declare himself and explain that it was all a trial. The ferryman
    saves him the trouble. Word came downriver on Tuesday, he says, about a fellow with soft hands
    who keeps dropping things; and is there a house with the post? The king goes home knowing no
    more of the man's honesty than before.

- id: d098
  title: Spitsbergen, 1943
  split: scored
  text: >-
    The parcel from Lieutenant Aas's aunt had held socks, a tract and a lady's powder compact,
    evidently meant for someone else. He put it in his breast pocket, intending to be funny about it
    in his next letter, and went out to destroy the German weather station.


    They took one prisoner, a meteorologist called Pohl, who said in careful Norwegian that they
    must not go home across the fjord. There had been a swell from the south-west for two days. The
    ice would go out by noon.


    "He wants us on the coast road, where his friends are," said the sergeant, and everyone laughed.


    The ice went out at twenty past eleven. When the noise stopped, the sergeant and both sledges
    were on the shore side of a widening black street, and Aas was bound for Greenland on a piece
    the size of a tennis court, with Pohl.


    "I shall kill you if I get the chance," Pohl said. "You shot my cook."


    "Understood. Can you cut blocks?"


    He could. They built a wall against the wind, Pohl cutting and Aas laying, and slept behind it
    in one bag, with the knife placed by agreement at the far end of the floe. They took turns to
    warm each other's feet. On the second day the tennis court became a badminton court. They
    discussed the war, once, and afterwards kept to food.


    On the fourth morning there was a trawler on the horizon, steaming steadily past. The flares had
    gone with the sledges. They shouted until Pohl spat blood, and Aas, beating his arms across his
    chest to keep the feeling in them, struck something flat and hard.


    The mirror was two inches across and dusted with a shade called Rachel. Pohl worked out the
    angle of the sun; Aas held it. After some minutes the trawler's two masts drew together and
    became one.


    "Whose is she?" said Pohl.


    "I can't make out the flag."

- id: d099
  title: The Boy Who Brought the Coffee
  split: scored
  text: >-
    Havana, 1957. The students who print leaflets behind the Ortega laundry let Chucho join because
    he cries when they say no. He swears the oath with the wrong hand, cannot be taught the
    password, and has to have the same joke explained weekly, so nobody lowers their voice when he
    brings in the coffee. On Thursdays, when he is supposed to be visiting his grandmother, he sits
    in a parked Buick and gives a police colonel the week's conversations verbatim, with a short
    analysis. The slack lip, he mentions, took him months in front of a mirror. Seven of the nine
    are found on the Rancho Boyeros road. Chucho leaves the island a week ahead of the colonel, does
    very well out of swimming pools in Tampa, and dies at ninety-one among his great-grandchildren,
    having always spoken of that year as the most interesting of his life.

- id: d100
  title: The Count at Suðuroy
  split: scored
  text: >-
    The Joensen brothers have been measuring themselves against each other since the cradle: the
    higher ledge, the heavier ewe, the louder voice in church. When Páll lands the record catch
    three seasons running, Tróndur rows out at midnight to the stack where the grey man sits, who
    has weed for hair and is not mentioned indoors. They settle it quickly. Tróndur will always take
    one fish more than his brother, and at sixty he will come down and pull an oar in the grey man's
    boat for ever.


    That spring Páll, whose back is troubling him, sells his share and opens a shop. For thirty-one
    years Tróndur puts out in all weathers and comes home with one fish. On the eve of his sixtieth
    birthday he calls at the shop, lays it on the counter, and asks Páll how many he has caught
    today.

- id: d101
  title: East of What Was Amarillo
  split: scored
  text: >-
    There had been no government anywhere for nineteen years, and no lights on the plain but what
    people could burn. Dolores kept bees in a row of dead refrigerators beside the interstate. She
    had found the girl in a culvert the winter the last cities emptied out their sick, and had since
    nursed her through measles, taught her to read from a seed catalogue and cut a notch in the
    doorpost every birthday, having picked the date herself. The girl called her Ma, or, lately,
    Mother, in a tone.


    The salt company's men came through on a Friday, while Dolores was at the far hives. They left a
    receipt.


    She read it twice. Then she took off her veil, prised up the floor of the henhouse and walked
    eleven miles.


    They had camped under an overpass, with the new hands roped along the barrier. The sentry did
    not get to finish his question. The second man fired at where she had been, and she broke his
    arm and then the other, and came on into the firelight with the shotgun level and a feather
    stuck to its barrel.


    "It's one old woman," said the foreman.


    "It is not," said the cook, who had gone the colour of lard. He was lowering himself to the
    ground, face down, unasked. "I was at the Canadian River bridge. That's Quintero, that rode
    guard on the water trains. She quit. Mister, they told us she'd quit."


    "I did quit," Dolores said. "I like it. You have my daughter there, third from the end, and if
    that rope has marked her I am going to start with your knees."


    The foreman cut it himself. He cut the others too, since she went on looking at him.


    They were halfway home before the girl spoke.


    "You told me you used to be in transport."


    "Pick your feet up," said Dolores.

- id: d102
  title: The Second Gate
  split: scored
  text: >-
    The two princesses of Gondar have fought over every pony, tutor and compliment since they could
    stand. When a hermit foretells that the younger will one day ride into the capital at the head
    of an army, the elder, newly enthroned, takes no chances. She posts her to the remotest fort in
    the realm, and sends after her, year by year, every officer who speaks up in her favour. The
    younger has never cared for soldiering. But by the tenth year she has all the best officers in
    the country, with nothing to do in the evenings but persuade her, and after the rains she rides
    in.

- id: d103
  title: Low Water at Tsushima
  split: scored
  text: >-
    Every night since 1905 a Russian stoker has stood dripping at the foot of Hamada's garden. He
    cannot go, he explains, until he and his mates are out of the sea and under earth. Hamada knows
    how many there are. He commanded the torpedo boat that found their raft, and he ordered full
    ahead through it; he has never called this anything but murder.


    He resigns his commission, learns to dive, and spends his pension and twenty-six summers
    bringing up bones, which he buries on the headland under names he cannot pronounce. Over the
    years the stoker takes to sitting on the veranda. They play go. There is nobody else to whom
    Hamada can talk.


    The last man comes up in September 1931. That night, for the first time, Hamada sleeps until
    morning, and wakes light as a boy, the thing done. The veranda is dry. He has lost his only
    friend, and he sits in the sun beside the unfinished game, thankful and bereft, while the tea
    goes cold in both cups.

- id: d104
  title: Per Procuration
  split: scored
  text: >-
    The lawyer gave Mr Drago the envelope on the steps of the crematorium. He read it in the car.


    Dear Sal,


    I have told Feeney to hand you this once I am safely up the chimney. I hope there was a decent
    turnout.


    You won't remember a newsstand on Canal Street, in 1931, that was two weeks behind with you. The
    man who ran it had his hands shut in the door of your Packard. He was my husband, under my other
    name, and he lived nine more years and I did up his buttons for every one of them. The week
    after it happened I enrolled in a night class in bookkeeping. It took me until 1936 to get as
    far as your outer office, and I have thought of very little else since.


    You asked me once, when you'd had a few, whether you could really trust me. I said, "Mr Drago,
    as long as I live, nobody will see those books but you and me." You were so touched you gave me
    a fur. I had been polishing that sentence for some time, and I was pleased to get a chance to
    use it. You'll agree I have kept to it.


    There were forty-four volumes in all. I made the copies on Sundays. The judges are in green ink,
    the police in blue, and the people in the river have a little index of their own. I might have
    sent them years ago, but you kept doing more, and I do hate to hand in anything incomplete. Then
    Dr Lowenthal found the shadow, and I thought, well, Irene, rule it off.


    Feeney delivered them to the United States Attorney at nine this morning. I asked for the long
    service so that you would be sitting down somewhere they could find you.


    The key to the petty cash is under the fern.


    Mr Drago looked up. His driver had got out, and was walking away across the grass with his hat
    off.

- id: d105
  title: The Good Coat
  split: scored
  text: >-
    "Name?"


    "You know my name, Sergeant. Bridie Coyle. I'm twelve."


    "And it was you that broke into the Relief Committee's store and took the two stone of meal."


    "It was."


    It was not. It was her mother, who was outside now on the wall with her hair coming down, and
    who had not been right since the boat was lost. Bridie had found her at dawn with meal to the
    elbows, and had washed her, as she did every day. For two years she had cut up her mother's
    food, and plaited her, and told her when it was too cold to go out without a shawl. She sang her
    to sleep. She had come to know the different cries, and was privately vain of how well her
    mother was coming on with her spoon. A grown woman would get Van Diemen's Land; a child might
    get three months.


    "You lifted that bar yourself?"


    "I'm stronger than I look."


    He wrote it down slowly. At the door she asked for a minute, and went over and did up the top
    button of the coat.


    "You're to stay with Mrs Gallagher and be a good girl for her," she said. "I'll be back before
    the swallows. Who's my pet?"


    "I am," said her mother.

- id: d106
  title: Dry Season
  split: scored
  text: >-
    Two brothers inherit a cattle station in Queensland, split it down the creek, and get along. In
    1902 a drover tells them that the drought will break by Easter, or else it won't. The elder
    marries the schoolteacher, whom the younger thinks a nice woman, if talkative. A rifle is bought
    for the dingoes and used on the dingoes. The novel follows their efforts to sink a bore, through
    three hundred pages and as many feet of sandstone, and closes with the drilling contractor
    sending to Rockhampton for a part.

- id: d107
  title: Stand-To
  split: scored
  text: >-
    "Quiet as a church," said the new boy. "They won't shell us tonight."


    The whole section turned to look at him. Someone touched wood. Sergeant Pritchard moved us all
    into the deep dugout, and we sat in our helmets till dawn, waiting to pay for it.


    Not a shell fell. None fell all week.


    "I could have told you," said Evans, and so he could. He really did see tomorrow, whenever he
    chose to look, but each look took a year off him. He had looked for us all through the Somme. He
    was twenty-two, and we soaked his biscuit for him and led him by the arm.

- id: d108
  title: The Admiralty Chart
  split: scored
  text: >-
    Day 12. Wind SW. Passed over Rotterdam at slack water; the towers show at low springs. Old
    Sunniva had me shoot the sun again and said my sight put us in a forest. She has been at me four
    years now with the sextant and the tables. She is the only one at the settlement who was grown
    before the seas came up and the nations stopped, and she says I am a poor thing to have saved
    mathematics for.


    Day 15. S. coughing. Made me work the moon.


    Day 17. S. did not come on deck.


    Day 18. She died about four, in the middle of a remark on my handwriting. We put her over in
    nine fathoms, above what the chart calls a railway station. The men are all being very polite,
    and looking at me.


    Day 19. Overcast. No sight.


    Day 21. Sun at noon for about a minute. Got it. Worked it three times, three answers, took the
    middle one.


    Day 26. Raised the Ardennes, fine on the port bow, where I said.


    Day 27. At anchor. Shared out her things by lot as usual. Gave Piet my good boots for the stub
    of her pencil. It is too short to write with. It has her tooth marks all round the end, and I
    have sewn it into my cuff, where I can get at it with my thumb.

- id: d109
  title: A House in the Sertão
  split: scored
  text: >-
    Brazil, 1938. Ever since a hired gunman burned her village, Zefa has been getting ready. She
    spends twenty-two years learning to shoot and following him through five states, with one
    cartridge set aside, and runs him down at last in a leper colony on the São Francisco, where he
    carries the slops. He knows her at once. He says that he killed eleven people that night, that
    he came here because of it, and that he has washed sores ever since without supposing it makes
    them even. He asks whether she would prefer him to stand against the wall.


    Zefa loads, cocks and aims. She has the speech by heart. Then a bell goes somewhere, and forty
    people begin calling for their dinner, and she sees that there is nobody else to take it round.
    She unloads, drops the cartridge down the latrine, and catches the afternoon boat. He lives to
    be old.

- id: d110
  title: The Road to the Coast
  split: scored
  text: >-
    The rebel captain had been searching carts since dawn, and he was in no humour for the carter's
    man, who stood in the road with his mouth ajar, scratching.


    "Have you seen Casimir of Lenz?"


    "Is that a horse, sir?"


    "The Grand Duke, blockhead, that ruled you till Tuesday. Six feet, and fair."


    The man thought for so long that a trooper sniggered. He asked whether that was six feet lying
    down. He asked whether there would be cake. At last, being shaken, he said, "I'll swear on the
    Book, sir, I never met him in my life, nor ever stood face to face with him, and he has not gone
    by me on this road."


    "Oh, let the poor natural through."


    They were a mile on, and among trees, before the carter dared to speak. "Your Highness should
    not have sworn."


    "I was most particular, Pichler. One cannot meet oneself, and I defy any man to go by himself on
    a road." He had shut his mouth, and it altered the whole face. "Was the cake too much? I felt at
    the time it might be."

- id: d111
  title: The Main Row
  split: scored
  text: >-
    Lagos, 1926. A devil, stranded and down on his luck, comes by night to the cloth trader Madam
    Sowande and begs for what he wants most in the world, a stall on the main row. She smiles and
    produces a paper. He may have it for seven years, after which he belongs to her, horns and
    essence, for eternity. Older devils implore him not to sign. He has seven wonderful years. On
    the last midnight he hears her slippers on the stair.

- id: d112
  title: The Cellar in Via Ghibellina
  split: scored
  text: >-
    They took the hood off and I was in a cellar, with a lamp in my face and a man behind it
    speaking Italian like a German. He wanted the name of whoever had given me the parcel. He wanted
    the address. I was nineteen, I had been a courier for the brigade for eight days, and I had wet
    myself in the van.


    I said I had found the parcel on a tram.


    It went on until morning. They did not hit me much, but they showed me things, and explained
    them, and in the next room a woman screamed at intervals. About five they stood me against the
    wall and I heard a pistol cocked. I said it was the number seventeen tram.


    Then somebody opened a shutter, and the German took off his cap and was a dentist from Prato.
    The woman came in from next door, sucking a lozenge. Last of all came our own commander, Falco,
    who kissed me on both cheeks and said he was sorry, they did it to everyone, they had to know
    who would keep faith. I had done better than most. From today I would be trusted with the
    addresses of all the safe houses, and the wireless.


    They sat me by the stove and gave me real coffee. The dentist lent me some trousers. I cried a
    good deal, and they sang, softly because of the street, and I do not think I have ever been so
    fond of any people.


    Afterwards I walked about for an hour to be sure I was alone, and went in by the side door of
    militia headquarters, where the major's adjutant had been expecting me since the previous
    evening. He had placed me with the brigade himself and was inclined to fuss.


    "We thought they had found you out."


    "No," I said. I had known it was not his cellar, of course. I knew his cellar. "Have you a
    pencil? There are eleven addresses."

- id: d113
  title: The Inventory
  split: scored
  text: >-
    Suriname, 1790. Learning that the planter Van Oudewerf has sold her nine-year-old to a captain
    sailing on Friday, Amba paints the boy with the marks of smallpox, wails over him all night, and
    has a log buried in his shirt while he lies hidden in the cane. The planter strikes him off the
    inventory. When the overseer's dogs find the hiding place nonetheless, Amba gets there first
    with a cutlass, kills two dogs, takes off the overseer's ear and tells him what she will take
    next if he comes one step nearer her son. She and the boy are last seen going upriver.


    Van Oudewerf has six people flogged to death for not knowing where. He claims for all eight on
    his insurance, is paid in full, and retires to a house on the Vecht, where he raises auriculas
    for thirty contented years and cannot afterwards recall the name of the estate.

- id: d114
  title: Last Dance at the Majestic
  split: scored
  text: >-
    Saigon, 1953. Lucien, who plays clarinet in a hotel band, has loved the singer Kim Oanh for six
    years, and she has half agreed to marry him for want of a reason not to. Then she meets Dr
    Tuyen. Lucien hears the difference in her voice from eight feet behind her, every night.


    When the Sûreté traces a crate of stolen morphine to the hotel, Lucien knows perfectly well that
    the doctor took it. He has only to keep quiet and he will have her to himself, sad. Instead he
    walks into the Rue Catinat station and confesses, getting the number of ampoules slightly wrong,
    because he wants her to have the life in which she sings like that.


    He serves five years on Poulo Condore, where a guard's rifle butt finishes his lip for good, and
    he never sees her again. But in a café in Toulon in 1961 a record comes on, and it is Kim Oanh,
    free and married and in glorious voice. It is everything he paid for. He listens with joy, his
    fingers moving on the table through the part he will never play, and asks to hear the other
    side.

- id: d115
  title: Under the Arcade
  split: scored
  text: >-
    Isfahan, 1640. The stars inform the chief jeweller that his apprentice will have his shop by the
    new year. To prevent it, he sews one of the Shah's rubies into the boy's quilt and sends for the
    guard. The boy is dragged before the Shah, who has never had occasion to notice him, and who,
    examining the evidence, asks idly who cut so fine a stone. The boy says that he did; he cuts
    them all; his master's eyes went years ago. The Shah has the master try to thread a needle. The
    sign over the shop is repainted with two days to spare.

- id: d116
  title: Expenses
  split: scored
  text: >-
    A private detective in 1950s Glasgow is hired by a shipowner's widow to find out whether her
    husband really drowned. He did. The detective establishes this in four days, from the body, and
    spends a fifth making sure of the teeth. Along the way he is warned off by a docker, who has
    mistaken him for the rent man, and bought lunch by his old inspector, who is keeping well. The
    widow thanks him, queries an item for tram fares, and gives the dead man's pipes to a jumble
    sale. He starts on a matter involving a greyhound.

- id: d117
  title: The Ferry Inn
  split: scored
  text: >-
    "Let me go, Annushka," says my husband, from the stove corner. He has been dead since the Crimea
    and is quite ready. He has no debts, no secrets and nothing on his mind.


    It is I who keep him. As he lay dying he asked one thing, that I forgive him for the miller's
    wife, and I said I would think about it. The priest says he cannot leave until I have done
    haunting him. I follow the poor soul from room to room at night, rattling the pans and going
    over the dates.


    "Twenty years," he whispers. He looks dreadful.


    "I have not finished," I say.

- id: d118
  title: The Wind-Seller
  split: scored
  text: >-
    On the Finnmark coast the woman who unties the winds pays for each with a piece of her warmth,
    which does not come back. Old Ragnhild has served the fleet for forty years and can no longer
    melt snow in her mouth. In the spring of 1811 she goes to the harbourmaster and says that the
    ice on the fell lake is about to give way above the lower town. He has a cargo to clear, and
    tells her that the cold has reached her brain; the parishioners, when she tries them, titter.


    It gives way on Sunday, during the sermon. Only a full gale could hold the water in the gorge
    long enough for the church to empty, and Ragnhild knows to the ounce what she has left. She
    calls over the net-mender's daughter, puts the knotted cord into her hands and tells her that
    she is the wind-seller now, and should charge more. Then she undoes the last knot with her
    teeth. Everyone gets up the hill. It is August before she has thawed enough to be laid straight.

- id: d119
  title: The Oyama Claim
  split: scored
  text: >-
    The first thing the Pinkerton man noticed in the claim shack was the shotgun. It hung over the
    door on two pegs, oiled, with both hammers back, and he was careful not to pass under it. The
    dead man's daughter said it was always kept loaded. She said it twice.


    He had come about the mining company's offer. She had come from San Francisco to bury her
    father, and had just found, in the rice crock, a paper headed To Be Read When I Am Dead. She
    read it out, translating as she went. It said that there was no silver and never had been, that
    he had stayed for the view, and that she should take whatever the fools would give.


    She stopped, too late. The Pinkerton man smiled and began folding up the offer. She was between
    him and the door, and he saw her eyes go up to the pegs, and his own hand started for his coat.
    Neither of them breathed.


    She reached up, felt along the lintel behind the gun, and took down her hat.


    The shack was sold that autumn for the lumber. The shotgun went with it, and turned out to have
    no firing pins.

- id: d120
  title: Closed Season
  split: scored
  text: >-
    "The river belongs to whoever's standing in it," Moncho the poacher used to call out, midstream,
    with the Marqués's salmon down his trousers, and Ferreiro the bailiff, who could not swim, would
    stand on the bank and fire salt at him. This went on for fifteen years. Ferreiro had twice got
    him gaoled. Moncho had poisoned Ferreiro's hydrangeas.


    Then the electricity company sent surveyors, and it was understood that the valley was to be a
    reservoir.


    "I still mean to see you hanged," said Ferreiro, at the back door, at midnight.


    "Naturally. Bring the lantern."


    All that summer the one kept watch while the other moved the pegs. They sugared the lorries.
    They lost two theodolites down a well. Between them they knew every path in the parish, and they
    held up the Spanish state for fourteen months, without once sharing a cigarette.


    The dam was closed in 1958. On the day the water reached the church, a young engineer in rubber
    thigh boots waded out from the new shore to read the gauge, and the two old men shouted down
    from the road that he was trespassing, that he had no right. He must have picked it up in the
    bar.


    "The river belongs to whoever's standing in it," he called back, pleasantly.
