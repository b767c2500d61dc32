- id: the-mentor
  name: The Mentor
  category: Heroes and mentors
  definition: >-
    Someone who has been this way before takes a beginner in hand. The lessons show what the pupil
    lacks, and give us a way to measure how far they come.
  present_when: >-
    A more experienced character personally trains or guides a particular learner in a craft, a
    calling or a way of living. The teaching is shown or stated, and amounts to more than a passing
    tip.
  absent_when: >-
    Someone merely gives orders, directions or an ordinary class. Use Mentor Occupational Hazard if
    the teacher dies, Evil Mentor if they corrupt or prey on the pupil, and Trickster Mentor if they
    teach by deception.
  example: >-
    For three winters Mrs Adeyemi kept the boy behind after the bakery shut, teaching him to judge a
    dough by its sigh. "Wrong," she would say, a little less often each year.
  counterexample: >-
    Mrs Adeyemi told the delivery boy that his loaf would keep better in paper, and shut the shop.
    One tip does not make him her pupil.
  aliases: [Mentor Archetype]
  confusable_with: [parental-substitute, passing-the-torch]

- id: mentor-occupational-hazard
  name: Mentor Occupational Hazard
  category: Heroes and mentors
  definition: >-
    Teaching the hero is dangerous work. The story takes the teacher away so that the pupil must
    find out whether the lessons hold.
  present_when: >-
    A character shown or stated to be someone's personal teacher or guide dies, or is lost and
    presumably dead, during the story, leaving the pupil to go on without them. Any cause counts,
    and the death may be implied.
  absent_when: >-
    The dead person never taught the survivor, or died before the story's events and is only
    recalled. A teacher who simply retires or moves away is The Mentor. Add Passing the Torch only
    for a deliberate handover.
  example: >-
    Pemba spent two seasons showing his niece how to sound a snow bridge. The avalanche took him in
    April, with six clients still above the icefall and only her to bring them down.
  counterexample: >-
    Pemba spent two seasons showing his niece how to sound a snow bridge. In April he opened a tea
    shop in the valley, where she visits on Sundays. He has left the mountain, but nothing has
    threatened his life.
  broader: the-mentor
  confusable_with: [passing-the-torch, heroic-sacrifice]

- id: evil-mentor
  name: Evil Mentor
  category: Heroes and mentors
  definition: >-
    The teaching is real and so is the rot in it. This guide makes the pupil more capable and less
    good, or fattens their talent for private use.
  present_when: >-
    A character personally trains or guides a learner, and either steers them towards cruelty or
    serious wrongdoing, or cultivates them in order to exploit or destroy them. The passage shows
    that harmful purpose.
  absent_when: >-
    The teacher is only harsh, or teaches a shady trade with real care and no cruelty: use The
    Mentor. Deception for the pupil's good is Trickster Mentor. A villain who commands without
    teaching does not count.
  example: >-
    Dr Voss taught his apprentice every dose in the dispensary, then which patients had money and no
    visitors. "You have the hands already," he said fondly. "We need only do something about the
    conscience."
  counterexample: >-
    Dr Voss taught his apprentice every dose in the dispensary, and made her weigh each one again
    until she wept. He is a bully, but he is making her a safe chemist.
  broader: the-mentor
  confusable_with: [trickster-mentor, evil-chancellor]

- id: trickster-mentor
  name: Trickster Mentor
  category: Heroes and mentors
  definition: >-
    A teacher who will not give a straight lesson when a crooked one is available. The pupil feels
    cheated right up to the moment of finding they have learnt something.
  present_when: >-
    A character personally training or guiding a learner uses lies, pranks, riddles or seemingly
    pointless tasks as the method, and the passage shows or states the real lesson behind them.
  absent_when: >-
    The teacher is eccentric but instructs plainly: use The Mentor. Tricks meant to corrupt or
    exploit the pupil are Evil Mentor. A hidden trial that judges virtue instead of teaching is
    Secret Test of Character.
  example: >-
    All summer the drum master sent Kofi to listen for a cricket in the rafters, and beat time below
    while the boy strained his ears. There was no cricket. By harvest Kofi could hear one slack skin
    in a band of forty.
  counterexample: >-
    The drum master, who kept crickets in his hat, told Kofi that a summer of listening would
    sharpen his ear, and it did. An odd man, but an honest lesson.
  broader: the-mentor
  confusable_with: [secret-test-of-character, evil-mentor, reverse-psychology]

- id: passing-the-torch
  name: Passing the Torch
  category: Heroes and mentors
  definition: >-
    One keeper of a role gives it up to the next, often along with some worn object that stands for
    it. The work turns out to be longer than a life.
  present_when: >-
    The holder of a role, duty or mission deliberately hands it to a successor, by words or a clear
    gesture, and steps back from it or is about to die.
  absent_when: >-
    Someone takes up the work of a dead or absent person with no deliberate handover, or merely
    covers a shift. Training alone is The Mentor. A gift or bequest with no role attached does not
    count.
  example: >-
    After the thousandth birth, the midwife of San Telmo washed her scissors and put them in Inés's
    bag instead of her own. "When they knock tonight," she said, "I shall send them to your door."
  counterexample: >-
    The midwife of San Telmo moved to the coast without a word, and people began knocking at Inés's
    door instead. The role changed hands, but nobody handed it over.
  confusable_with: [mentor-occupational-hazard, the-mentor, last-request]

- id: the-chosen-one
  name: The Chosen One
  category: Heroes and mentors
  definition: >-
    Destiny has a job to fill and only one name on the list. Being picked gives an ordinary person
    both a claim to greatness and a reason to lie awake.
  present_when: >-
    A prophecy, god, omen, magical object or similar higher power singles out a particular character
    for a great task or station, and the passage says or shows that they are the one marked for it.
  absent_when: >-
    The character volunteers, inherits in the usual way or is picked by other people on merit. A
    prediction of someone's doom or misfortune, with no calling attached, belongs under You Can't
    Fight Fate if it comes true.
  example: >-
    The bronze bell had no clapper and would ring, the monks said, only for the one who was to end
    the drought. It rang for the girl who came to collect the laundry.
  counterexample: >-
    The monks examined two hundred well-diggers to find one who could end the drought, and hired the
    girl with the best survey. She was picked on merit, by a committee.
  confusable_with: [you-cant-fight-fate, self-fulfilling-prophecy]

- id: refusal-of-the-call
  name: Refusal of the Call
  category: Heroes and mentors
  definition: >-
    Adventure knocks and the hero says there must be some mistake. The no tells us what they fear
    and what they have to lose.
  present_when: >-
    A character is asked or summoned to take up a quest, cause or destiny, and at first declines,
    hides or runs from it. It counts whether or not they later give in.
  absent_when: >-
    They only grumble or feel afraid while agreeing, or give up a task already begun. Declining an
    everyday favour, a bribe or a suitor is not enough; fleeing a match made by others is Runaway
    Fiancé.
  example: >-
    "You are the only pilot who knows the straits, and there are nine hundred people on that beach,"
    said the lieutenant. Maud said she had beans to plant, and bolted the door.
  counterexample: >-
    "There are nine hundred people on that beach," said the lieutenant. Maud complained about her
    beans all the way down to the boat. She grumbles, but never says no.
  confusable_with: [retired-badass, one-last-job]

- id: retired-badass
  name: Retired Badass
  category: Heroes and mentors
  definition: >-
    The quiet neighbour used to be the most dangerous person in several countries. The story lets us
    admire the vegetable patch, then gives someone the poor judgement to tread on it.
  present_when: >-
    A character has left a life of fighting or other dangerous work for a peaceful one, and the
    passage shows, through their actions or other people's informed fear or respect, that they
    remain formidable.
  absent_when: >-
    The character is still in the trade, or is a veteran whose prowess never comes into question. A
    final undertaking meant to close a career is One Last Job. Making amends for the old life is The
    Atoner.
  example: >-
    Auntie Shen had sold noodles for twenty years, ever since leaving the imperial guard. When five
    men came for protection money she dealt with them using the ladle, and the broth did not have
    time to boil over.
  counterexample: >-
    Auntie Shen had sold noodles for twenty years, ever since leaving the imperial guard, and still
    drew a small pension. She has a service record, but nothing suggests she was or is formidable.
  confusable_with: [one-last-job, the-atoner]

- id: the-atoner
  name: The Atoner
  category: Heroes and mentors
  definition: >-
    Someone who did real harm now lives as though paying off a debt. The story asks whether any
    amount of good can settle it.
  present_when: >-
    A character acknowledges a serious wrong of their own in the past and, because of it, gives
    themselves to lasting or costly efforts to repair it, help others or do penance.
  absent_when: >-
    They only feel sorry or apologise. Guilt at having lived when others died is Survivor Guilt. The
    moment of changing sides is Heel-Face Turn; mark both only if a labour of amends follows.
  example: >-
    Dragan laid the mines in that valley when he was nineteen. He is fifty now, and every dry
    morning he is out there on his stomach with a probe, taking them back.
  counterexample: >-
    Dragan laid the mines in that valley when he was nineteen. He is fifty now, sleeps badly, and
    takes the other road. There is remorse here, but no attempt at amends.
  confusable_with: [heel-face-turn, survivor-guilt, redemption-equals-death]

- id: papa-wolf
  name: Papa Wolf
  category: Heroes and mentors
  definition: >-
    Threaten his child and you meet a different man. A father's love is shown by how frightening it
    can become.
  present_when: >-
    A father, or a man acting as one, meets a threat to his child by fiercely fighting, intimidating
    or hunting down its source in order to protect or recover them. The child may be grown.
  absent_when: >-
    He only worries, comforts, pleads or scowls at a harmless suitor. Punishing the culprit once
    there is nobody left to protect is Revenge. For a mother or a woman acting as one, use Mama Bear
    instead.
  example: >-
    Mr Haddad tuned pianos and apologised to furniture. When a stranger tried to drag his daughter
    into a van, he went through the driver's window with a tuning lever, and it took three policemen
    to get him out again.
  counterexample: >-
    When a stranger drove off with his daughter, Mr Haddad rang the police and sat by the telephone
    all night, holding her coat. He loves her, but confronts no one.
  confusable_with: [mama-bear, revenge, parental-substitute]

- id: mama-bear
  name: Mama Bear
  category: Heroes and mentors
  definition: >-
    The worst place to stand is between a mother and her young. Danger to the child brings out a
    ferocity that takes no notice of the odds.
  present_when: >-
    A mother, or a woman acting as one, meets a threat to her child by fiercely fighting,
    intimidating or hunting down its source in order to protect or recover them. The child may be
    grown.
  absent_when: >-
    She only nurses, hides, pleads or fusses. Punishing the culprit once there is nobody left to
    protect is Revenge. For a father or a man acting as one, use Papa Wolf instead.
  example: >-
    The press gang had her youngest halfway down the quay when Morwenna caught up, still holding the
    gutting knife. She broke the bosun's nose with her forehead and asked who else wanted a boy of
    twelve.
  counterexample: >-
    Hearing that the press gang was on the quay, Morwenna hid her youngest in a herring barrel until
    the ship sailed. She protects him by stealth, with no show of ferocity.
  confusable_with: [papa-wolf, revenge, parental-substitute]

- id: damsel-in-distress
  name: Damsel in Distress
  category: Heroes and mentors
  definition: >-
    A woman is put in peril so that someone else has a reason to hurry. Her captivity sets the goal
    and her rescue marks the finish.
  present_when: >-
    A woman or girl is held captive or trapped in danger, is presented as unable to free herself,
    and her rescue is a goal that another character takes up or is called on to take up.
  absent_when: >-
    She is one of a crowd in danger, is merely unhappy, or faces a peril with no rescuer sought or
    expected. A breakout that is the prisoner's own project from the start is Great Escape.
  example: >-
    The bandits chained the surveyor's daughter in the old pump house and opened the sluice. With
    the water at her ribs she could only shout, while two miles off Tomás whipped his mule towards
    her.
  counterexample: >-
    The bandits chained the surveyor's daughter in the old pump house, where she spent a week
    quietly unscrewing the bracket. She is a captive, but rescue by anyone else is never in
    prospect.
  aliases: [Distressed Damsel]
  confusable_with: [big-damn-heroes, great-escape]

- id: jerk-with-a-heart-of-gold
  name: Jerk with a Heart of Gold
  category: Heroes and mentors
  definition: >-
    Rude, prickly and caught being kind. The bad manners are real, which is what makes the decency
    worth finding.
  present_when: >-
    One character is shown or stated to be habitually rude, surly or selfish in manner, and also
    does something sincerely caring for another, often grudgingly or in secret, without giving up
    the manner.
  absent_when: >-
    The kindness is a calculated ploy from the outset, or the character is merely shy. A wrongdoer
    who changes sides is Heel-Face Turn; a villain who balks at one crime is Even Evil Has
    Standards.
  example: >-
    The landlord called Priya's thesis a waste of good trees and her cooking a breach of the lease.
    The month her grant was stopped, he tore up her rent cheque and snarled that he couldn't read
    the handwriting.
  counterexample: >-
    The landlord, who always had a warm word for Priya's thesis, tore up her rent cheque the month
    her grant was stopped. All gold and no jerk.
  confusable_with: [deadpan-snarker, even-evil-has-standards, heel-face-turn]

- id: gentle-giant
  name: Gentle Giant
  category: Heroes and mentors
  definition: >-
    Built to break down doors, inclined to carry spiders out of them. The story enjoys the gap
    between what such a body could do and what its owner chooses.
  present_when: >-
    The passage draws attention to a character's unusually great size, and shows or states that they
    are tender, mild or peaceable by nature. People, creatures and machines all qualify.
  absent_when: >-
    The character is big and merely on the right side, or gentle and of ordinary size. Kindness
    under a rude manner, as opposed to an alarming body, is Jerk with a Heart of Gold.
  example: >-
    Sione had to turn sideways to enter the signal box and could lift a sleeper under each arm. He
    held up the coal train for ten minutes while he moved a nest of ducklings off the points,
    murmuring apologies to each.
  counterexample: >-
    Sione could lift a sleeper under each arm, and when thieves came for the coal train he threw two
    of them in the canal. Huge and helpful, but we see no gentleness.
  confusable_with: [jerk-with-a-heart-of-gold]

- id: deadpan-snarker
  name: Deadpan Snarker
  category: Heroes and mentors
  definition: >-
    Whatever the crisis, one person has a dry remark about it. The level voice lets the air out of
    other people's speeches and sometimes hides a fright.
  present_when: >-
    A character, or a narrator who takes part in the story, makes at least two dry, sarcastic or
    mockingly understated remarks in an unruffled manner, or is said to do so habitually.
  absent_when: >-
    There is a single quip, or the humour is boisterous, furious or accidental. Plain insults
    without wit do not count, nor does the wry tone of a narrator who stands outside the story.
  example: >-
    "We've lost both engines!" screamed the captain. "I did think it was peaceful," said Okonkwo,
    turning a page. "Do say if we find the planet; I expect it will be sudden."
  counterexample: >-
    "We've lost both engines!" screamed the captain. "Because you never service them, you idiot!"
    Okonkwo screamed back. That is abuse at full volume, with nothing dry about it.
  confusable_with: [jerk-with-a-heart-of-gold]

- id: king-incognito
  name: King Incognito
  category: Heroes and mentors
  definition: >-
    A ruler goes about in a plain coat and hears what nobody says at court. Everyone who meets them
    is being more honest than is wise.
  present_when: >-
    A monarch, royal heir or comparable ruler knowingly passes as an ordinary person among people
    who do not recognise them, and the passage makes the true rank known to the reader.
  absent_when: >-
    The character does not know their own rank, or travels modestly under their real title. A god or
    spirit in humble guise is Angel Unaware. Add Secret Test of Character only if someone is
    deliberately being tested.
  example: >-
    The woman in the patched shawl queued four hours for flour and listened to what the queue
    thought of the Rani. Next morning the granary keeper was summoned to the palace, and recognised
    the shawl on the throne.
  counterexample: >-
    The Rani put on a plain shawl as a mark of sympathy and visited the flour queue, with a herald
    going ahead. The clothes are humble, but everyone knows who she is.
  aliases: [King in Disguise]
  confusable_with: [angel-unaware, secret-test-of-character]

- id: sweet-polly-oliver
  name: Sweet Polly Oliver
  category: Heroes and mentors
  definition: >-
    A woman cuts her hair, borrows a name and walks through a door marked for men. Every bath, wound
    and friendship now threatens to give her away.
  present_when: >-
    A woman or girl deliberately passes as male in order to fight, work, study, travel or otherwise
    do what would be barred or unsafe for her as a woman.
  absent_when: >-
    She wears men's clothes or does a man's job while known to be a woman, or is mistaken for a boy
    by accident. A trans man living as himself is not in disguise and does not count.
  example: >-
    The medical school at Padua took no women, so Lucia bound her chest and enrolled as Luca. She
    came top in anatomy, and was thought a prude for never swimming.
  counterexample: >-
    Lucia wore breeches to the anatomy lectures and dared the professor to throw a woman out. She is
    defying the rule openly, with no pretence of being a man.
  confusable_with: [dead-person-impersonation]

- id: fish-out-of-water
  name: Fish out of Water
  category: Heroes and mentors
  definition: >-
    Someone perfectly competent at home is set down where none of it applies. Their blunders show us
    both worlds afresh.
  present_when: >-
    A character is placed in a culture, class, era or way of life unlike their own, and the passage
    shows them baffled, blundering or conspicuous because they do not know its ways.
  absent_when: >-
    The newcomer is simply travelling, homesick or in physical danger, with no clash of habits.
    Someone awkward in their own world does not count. Ignorance put on for advantage is Obfuscating
    Stupidity.
  example: >-
    After forty years herding reindeer, Áilu moved into his daughter's flat in Singapore. He greeted
    everyone on the train individually, and kept asking the neighbours where they wintered.
  counterexample: >-
    After forty years herding reindeer, Áilu moved into his daughter's flat in Singapore and
    sometimes missed the snow. He is far from home, but we never see him at a loss.
  confusable_with: [first-contact, time-travel]

- id: cassandra-truth
  name: Cassandra Truth
  category: Heroes and mentors
  definition: >-
    Somebody knows, says so, and is not believed. The reader is left to watch the truth go unused.
  present_when: >-
    A character sincerely gives a warning or reports an important fact, listeners dismiss it as a
    lie, a mistake or madness, and the passage establishes that the speaker was right.
  absent_when: >-
    The passage never settles whether the claim is true, or the listeners believe it and take the
    risk anyway. A truth told so as to mislead is Exact Words. A cocky remark that invites disaster
    is Tempting Fate.
  example: >-
    Three times the night cleaner told the engineers that the dam was ticking, and they asked
    whether she had been getting enough sleep. The inquiry, held on higher ground, spelt her name
    wrong.
  counterexample: >-
    The night cleaner told the engineers that the dam was ticking. They agreed, cleared the valley,
    and watched it burst from the hill. Her warning was true, and nobody doubted it.
  confusable_with: [tempting-fate, you-cant-fight-fate]
