// Settling disagreements by keyboard: a letter picks an outcome, and the focus moves to the next one.

import { isPlainKey } from "./site.js";

const form = document.querySelector("#settlement");
const disputes = [...form.querySelectorAll(".dispute")];

function focusOn(dispute) {
  if (!dispute) return form.querySelector("#save").focus({ preventScroll: true });
  (dispute.querySelector(":checked") ?? dispute.querySelector("[type=radio]")).focus({ preventScroll: true });
  if (dispute !== disputes[0]) dispute.scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return form.requestSubmit();
  const dispute = event.target.closest(".dispute");
  if (!dispute) return;
  if (event.key === "Enter" && event.target.matches("[type=text]")) {
    event.preventDefault();
    return focusOn(dispute);
  }
  if (!isPlainKey(event)) return;
  const key = event.key.toLowerCase();
  const outcome = [...dispute.querySelectorAll("[type=radio]")].find(({ value }) => value[0] === key);
  if (key === "r") {
    event.preventDefault();
    dispute.querySelector("[type=text]").focus();
  } else if (outcome) {
    outcome.checked = true;
    focusOn(disputes[disputes.indexOf(dispute) + 1]);
  }
});

if (disputes.length) focusOn(disputes[0]);
