// The labelling page. htmx swaps each passage in; this fills in the tropes and keeps the marks.

import { makeSearch } from "./search.js";
import { showTrouble } from "./site.js";

const MOST_SHOWN = 300;
const $ = (selector) => document.querySelector(selector);
const fromTemplate = (id) => $(id).content.cloneNode(true);

let vocabulary = null; // kept from passage to passage until its revision changes
let found = [];
let active = -1;

async function start() {
  const form = $("#reading");
  if (!form) return;
  if (vocabulary?.revision !== Number(form.dataset.revision)) {
    try {
      const { revision, tropes } = await (await fetch(form.dataset.tropes)).json();
      vocabulary = { revision, search: makeSearch(tropes), byId: new Map(tropes.map((t) => [t.id, t])) };
    } catch {
      return showTrouble("The vocabulary could not be loaded. Reload the page.");
    }
  }
  // The reading is recorded under the rules that were on screen, not those at the time of submitting.
  form.elements.revision.value = vocabulary.revision;
  $("#submit").disabled = false;
  listen(form);
  showResults();
  if (matchMedia("(pointer: fine)").matches) $("#search").focus({ preventScroll: true });
}

function listen(form) {
  $("#search").addEventListener("input", showResults);
  $("#search").addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !found.length) return;
    event.preventDefault();
    select(Math.min(Math.max(active + step, 0), found.length - 1));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      form.requestSubmit();
    } else if (event.target.matches("input")) {
      event.preventDefault(); // a stray Enter must not submit a reading, which is final
      if (event.target.id === "search" && found[active]) mark(found[active], event.shiftKey ? "distractor" : "present");
    }
  });
  $("#found").addEventListener("click", ({ target }) => {
    const option = target.closest("[role=option]:not([aria-disabled])");
    if (option) select([...option.parentNode.children].indexOf(option));
  });
  $("#rule").addEventListener("click", ({ target }) => {
    if (target.dataset.mark) mark(found[active], target.dataset.mark);
  });
  $("#marks").addEventListener("change", review);
  $("#hint")?.addEventListener("toggle", () => (form.elements.hint_opened.value = "yes"));
}

function showResults() {
  const query = $("#search").value.trim();
  const all = vocabulary.search(query);
  found = all.slice(0, MOST_SHOWN);
  const options = found.map((trope, position) => option(trope.name, trope.category, { id: `found-${position}` }));
  if (all.length !== found.length || !all.length) {
    const remark = all.length ? "Type to find the rest." : "No trope matches. Try fewer words.";
    options.push(option("", remark, { ariaDisabled: "true" }));
  }
  $("#found").replaceChildren(...options);
  $("#found").scrollTop = 0;
  select(query && found.length ? 0 : -1);
}

function option(name, remark, properties) {
  const item = Object.assign(document.createElement("li"), { role: "option", ...properties });
  item.append(name, Object.assign(document.createElement("span"), { textContent: remark }));
  return item;
}

function select(position) {
  $("#found [aria-selected]")?.removeAttribute("aria-selected");
  active = position;
  $("#rule").hidden = position < 0;
  if (position < 0) return $("#search").removeAttribute("aria-activedescendant");
  const item = $(`#found-${position}`);
  item.ariaSelected = "true";
  item.scrollIntoView({ block: "nearest" });
  $("#search").setAttribute("aria-activedescendant", item.id);

  const rule = fromTemplate("#rule-template");
  for (const element of rule.querySelectorAll("[data-field]")) {
    element.textContent = found[position][element.dataset.field];
    (element.closest("div") ?? element).hidden = !element.textContent;
  }
  $("#rule").replaceChildren(rule);
}

function mark(trope, value) {
  const row = marks().find((other) => other.dataset.id === trope.id) ?? addRow(trope);
  row.querySelector("select").value = value;
  $("#search").value = "";
  showResults();
  review();
  if (matchMedia("(pointer: fine)").matches) $("#search").focus();
}

function addRow(trope) {
  const row = fromTemplate("#mark-template").firstElementChild;
  row.dataset.id = trope.id;
  row.querySelector("b").textContent = trope.name;
  Object.assign(row.querySelector("select"), { name: `trope:${trope.id}`, ariaLabel: `${trope.name} is` });
  row.querySelector("button").ariaLabel = `Remove ${trope.name}`;
  row.querySelector("button").addEventListener("click", () => {
    row.remove();
    review();
    $("#search").focus();
  });
  $("#marks").append(row);
  return row;
}

const marks = () => [...$("#marks").children];
const isPresent = (row) => row.querySelector("select").value !== "distractor";

// Point out a trope that is marked along with a narrower one.
function review() {
  const present = marks().filter(isPresent).map((row) => vocabulary.byId.get(row.dataset.id));
  for (const row of marks()) {
    const narrower = present.find((trope) => trope.broader.includes(row.dataset.id));
    const advice = isPresent(row) ? "Keep it only if the passage shows it separately." : "It cannot be absent.";
    row.querySelector(".help").textContent = narrower ? `Broader than ${narrower.name}. ${advice}` : "";
  }
  if (present.length) $("#reading").elements.no_tropes.checked = false;
  $("#problems").replaceChildren();
}

window.addEventListener("beforeunload", (event) => {
  if ($("#marks li") || $("[name=note]")?.value) event.preventDefault();
});
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target.id === "workbench") start();
});
start();
