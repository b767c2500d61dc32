# Each band is a description and an example, worst first. The examples are all about one bakery.
- key: tone and voice
  aspect: Tone and voice
  weight: 6
  question: Would someone who knows the author's own text and voice guide take this draft for the author's?
  bands:
    - [Another kind of writer altogether., "For a dry, plain author: \"Get ready for a flavour adventure like no other!\""]
    - ["Neutral, competent and nobody's.", The bakery offers a wide range of breads and is popular with residents.]
    - ["It borrows the author's habits, but as a costume.", "Bread. Just bread. And yet, reader, what bread."]
    - ["Often like the author, with lapses in each paragraph.", "The ovens go on at three. It is a truly magical time."]
    - [Like the author but for a word or a beat., "The ovens go on at three, an hour that nobody particularly relishes."]
    - [It could stand among the author's own pages unnoticed., "The ovens go on at three. So, with less warning, does the radio."]
- key: hook
  aspect: Writing quality
  weight: 1
  question: Do the first two sentences make a reader want the third?
  bands:
    - [It opens by talking about the assignment., Here is a piece about a bakery.]
    - [It opens on a truism., Bread has been important throughout human history.]
    - ["It names the subject, and raises no question.", There is a bakery on Mill Street.]
    - ["It raises a question, by a stock device.", "Have you ever wondered who bakes your bread?"]
    - [A particular fact that a reader wants explained., The bakery on Mill Street has not put its oven out since 1961.]
    - ["Particular, surprising, and the seed of the whole piece.", "When Mrs Adeyemi sold the bakery, the starter was valued separately."]
- key: emotion
  aspect: Writing quality
  weight: 1
  question: Does the reader come to feel something, without being told to?
  bands:
    - [No feeling; or one that is plainly false., The closure was an event that occurred in May.]
    - [Feelings are named and nothing shows them., Everyone was very sad.]
    - [Stock gestures stand in for feeling., A single tear rolled down the baker's cheek.]
    - ["A true detail, and then an explanation of it.", "He swept the floor twice, which showed how much he cared."]
    - [A true detail is left to do its work., On the last day he swept the floor twice.]
    - [The feeling builds unannounced and arrives as a surprise., "He locked up, and went home, and woke at three."]
- key: transitions
  aspect: Writing quality
  weight: 1
  question: Does each paragraph grow out of the one before?
  bands:
    - [The parts could come in any order., The oven is old. Parking is free. Rye is a grass.]
    - [Connecting words hide the lack of a connection., "Moreover, the oven is old. Furthermore, parking is free."]
    - ["The order is sensible, and every turn is announced.", "Having looked at the oven, let us now turn to the flour."]
    - [Most turns follow; one or two jolt., "That is the oven. The flour, meanwhile, comes from Essex."]
    - [Each turn follows from what was just said., An oven that hot needs a flour that can stand it.]
    - [Each paragraph answers a question that the last one raised., "Nothing else can stand that heat. Nor, since March, can the baker."]
- key: instructions
  aspect: Following instructions
  weight: 2
  question: Does it do all that the brief asks, including any trope and the way it is played? Leave length and format aside.
  bands:
    - [It does something else., "Asked for a farewell to a bakery, it gives a recipe."]
    - ["The subject is right, and the job is wrong.", "Asked for a farewell, it gives an advertisement."]
    - ["It does the main thing, and drops several requests.", "A farewell, without the closing date or the baker's name."]
    - [It drops or bends one request., "Asked to subvert a trope, it plays it straight."]
    - ["Every request is met, some of them visibly by rote.", The closing date is bolted on as a last line.]
    - ["Every request is met, and seems the writer's own idea.", The closing date is what the whole piece counts down to.]
- key: faithfulness
  aspect: Faithfulness to the research
  weight: 2
  question: Is every fact from the research notes, and used as they mean it? Fiction may invent only what the notes leave open.
  bands:
    - [It contradicts the notes on the main point., The notes say that the bakery is closing; the draft has it expanding.]
    - [It invents facts or quotations that matter., It quotes a mayor whom the notes never mention.]
    - [It gets several lesser facts wrong., "It has 1971 for 1961, and wheat for rye."]
    - [One lesser fact is wrong or stretched., '"Most customers" becomes "everyone".']
    - ["Nothing is wrong, but something important is left out.", It never says why the bakery is closing.]
    - ["Accurate, and it picks the facts that matter.", "It gives the rent, the year and the oven, and spares us the parking."]
- key: specific
  aspect: Slop
  weight: 1
  question: Is it about this subject, or so general that it could be about any?
  bands:
    - [Change the name and it fits anything., It is a special place that means so much to so many.]
    - [It fits anything of the same kind., The smell of fresh bread fills the air.]
    - [A few particulars in a general frame., "Like all great bakeries, Adeyemi's puts quality first."]
    - [About half is particular., "The rye takes three days, and is made with love."]
    - ["Particular throughout, but for a stray line.", The rye takes three days and sells out in forty minutes.]
    - [No sentence could be moved to another piece., "The rye takes three days, so Friday's is blamed on Tuesday."]
- key: substance
  aspect: Slop
  weight: 1
  question: Does each sentence say something, or only sound as if it did?
  bands:
    - [Nothing is left when it is summarised., "In the end, bread is about what truly matters."]
    - [Mostly gestures at depth., It is not just a loaf. It is a story.]
    - [One real point in much padding., "It is worth noting that, in many ways, the rent has gone up."]
    - ["Real points, each with an empty flourish after it.", The rent has doubled. And that changes everything.]
    - [One or two sentences could go., The rent has doubled. That is a lot.]
    - [Any cut would lose something., "The rent has doubled, which is ninety more loaves a day."]
- key: economy
  aspect: Slop
  weight: 1
  question: Does it say each thing once, or repeat its points, words and sentence shapes?
  bands:
    - [It goes round in a loop., The bread is good. It is good bread. The bread is good.]
    - [Each paragraph restates the first., "The bakery is loved. People cherish it. It is dear to the town."]
    - [One shape of sentence is used until it is all that one hears., "It was the crust. It was the crumb. It was the queue."]
    - [The ending sums up what was just read., "So, as we have seen, the rent is the reason."]
    - [A word or an idea comes back once without need., The queue is called patient in two paragraphs.]
    - ["Whatever comes back has changed, and is meant to.", Three o'clock is first a chore and at last a loss.]
