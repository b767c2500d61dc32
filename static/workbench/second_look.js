// The second look: Y or N answers a question and moves to the next.

import { $, $$, hasKeyboard } from "./dom.js";

export function startSecondLook(draft) {
  const questions = $$(".question");
  const isAnswered = (question) => $("input", question).dataset.key in draft.values;

  function goTo(question, scroll) {
    if (!question) return $("#submit").focus();
    $("input", question).focus({ preventScroll: true });
    if (scroll) question.scrollIntoView({ block: "nearest" });
  }

  $("#tools").addEventListener("keydown", (event) => {
    const question = event.target.closest(".question");
    const answer = { y: "present", n: "absent" }[event.key.toLowerCase()];
    if (!question || !answer || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    draft.set({ [$("input", question).dataset.key]: answer });
    goTo(questions[questions.indexOf(question) + 1] ?? questions.find((other) => !isAnswered(other)), true);
  });
  if (hasKeyboard()) goTo(questions.find((question) => !isAnswered(question)), false);
  return () => {};
}
