story:
  task: Write a story for the premise below.
  template: "Premise: {context}\nStory: "
  aspects:
    coherence: Each event should follow from what came before, and nothing should contradict it.
    relevance: The story should keep to its premise from the first line to the last.
    engagement: A reader should want to know what happens next.
    empathy: A reader should understand what the characters feel.
    surprise: The ending should be one that a reader did not see coming.
    fluency: The sentences should be well formed and easy to read.
summary:
  task: Summarise the text below.
  template: "Text: {context}\nSummary: "
  aspects:
    consistency: The summary should claim nothing that the text does not support.
    coverage: The summary should leave out none of the text's main points.
    coherence: The summary should read as one orderly account, and not as a heap of facts.
    relevance: The summary should hold only what matters in the text.
    fluency: The sentences should be well formed and easy to read.
dialogue:
  task: Write the next turn of the conversation below.
  template: "Conversation: {context}\nReply: "
  aspects:
    relevance: The reply should answer what was just said.
    specificity: The reply should fit this conversation and few others.
    engagement: The reply should make the other person want to go on talking.
    consistency: The reply should not contradict anything that its speaker said earlier.
    fluency: The reply should sound like something that a person would say.
data-to-text:
  task: Put the record below into words.
  template: "Record: {context}\nDescription: "
  aspects:
    informativeness: The description should give every fact in the record, and no others.
    naturalness: The description should sound as if a person had written it.
    fluency: The sentences should be well formed and easy to read.
translation:
  task: Translate the text below.
  template: "Text: {context}\nTranslation: "
  aspects:
    accuracy: The translation should add nothing, drop nothing and change no meaning.
    fluency: The translation should read as if it had been written in its language.
    style: The translation should keep the tone and register of the text.
