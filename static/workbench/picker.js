// Finding a trope and reading its rule.

import { $, $$, fromTemplate, hasKeyboard, make } from "./dom.js";

const PAGE = 40;

export function startPicker(vocabulary, { onMark, onUnclear }) {
  const [search, category, list, panel] = ["#search", "#category", "#found", "#rule"].map((id) => $(id));
  let found = [];
  let active = -1;
  let shown = null;

  function find() {
    const query = search.value.trim();
    const all = query ? vocabulary.search(query) : vocabulary.tropes;
    // A search looks everywhere: a forgotten category must not hide the right trope.
    found = query || !category.value ? all : all.filter((trope) => trope.category === category.value);
    list.replaceChildren();
    list.scrollTop = 0;
    drawUpTo(PAGE);
    if (!found.length) list.append(option("", "Nothing matches. Try other words.", { ariaDisabled: "true" }));
    select(query && found.length ? 0 : -1);
  }

  // Rows are drawn as they are reached, so that a keystroke costs the same for any size of vocabulary.
  function drawUpTo(end) {
    const start = list.children.length;
    const rows = found.slice(start, end).map((t, n) => option(t.name, t.category, { id: `found-${start + n}` }));
    list.append(...rows);
  }

  function select(position) {
    $("[aria-selected]", list)?.removeAttribute("aria-selected");
    active = position;
    show(found[position]);
    if (position < 0) return search.removeAttribute("aria-activedescendant");
    drawUpTo(position + PAGE / 2);
    const row = list.children[position];
    row.ariaSelected = "true";
    search.setAttribute("aria-activedescendant", row.id);
    const top = row.offsetTop - list.offsetTop;
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + row.offsetHeight - list.clientHeight), top);
  }

  function show(trope) {
    shown = trope;
    panel.hidden = !trope;
    if (!trope) return;
    const rule = fromTemplate("#rule-template");
    for (const element of $$("[data-field]", rule)) element.textContent = trope[element.dataset.field];
    for (const element of $$("[data-related]", rule)) {
      const others = trope[element.dataset.related].map((id) => vocabulary.byId.get(id)).filter(Boolean);
      element.append(...others.map(link));
    }
    for (const element of $$("[data-field], [data-related]", rule)) {
      (element.closest("div") ?? element).hidden = !element.textContent;
    }
    panel.replaceChildren(rule);
  }

  const link = (trope) =>
    make("button", { type: "button", className: "plain", textContent: trope.name, title: trope.present_when, value: trope.id });

  function mark(value) {
    const trope = shown;
    if (search.value) {
      search.value = "";
      find();
    }
    show(null); // which brings the marks into view
    onMark(trope, value);
    if (hasKeyboard()) search.focus();
  }

  category.append(...vocabulary.categories.map((name) => make("option", { value: name, textContent: name })));
  category.hidden = vocabulary.categories.length < 2;
  category.addEventListener("change", () => {
    search.value = "";
    find();
  });
  search.addEventListener("input", find);
  search.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 }[event.key];
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (step && found.length) {
      event.preventDefault();
      select(Math.min(Math.max(active + step, 0), found.length - 1));
    } else if (event.key === "Enter" && found[active]) {
      shown = found[active];
      mark(event.shiftKey ? "distractor" : "present");
    }
  });
  list.addEventListener("scroll", () => {
    if (list.scrollTop + 3 * list.clientHeight > list.scrollHeight) drawUpTo(list.children.length + PAGE);
  });
  list.addEventListener("click", ({ target }) => {
    const row = target.closest("[role=option]:not([aria-disabled])");
    if (!row) return;
    select([...list.children].indexOf(row));
    if (hasKeyboard()) search.focus();
    else panel.scrollIntoView({ block: "start" });
  });
  panel.addEventListener("click", ({ target }) => {
    if (target.dataset.mark) {
      mark(target.dataset.mark);
      if (!hasKeyboard()) search.scrollIntoView({ block: "start" });
    } else if ("unclear" in target.dataset) {
      onUnclear(shown);
    } else if (target.matches(".related button")) {
      show(vocabulary.byId.get(target.value));
      $("[data-mark]", panel).focus();
    }
  });
  find();
  return {
    show(trope) {
      show(trope);
      panel.scrollIntoView({ block: "nearest" });
    },
  };
}

function option(name, remark, properties) {
  const row = make("li", { role: "option", ...properties });
  row.append(name, make("span", { textContent: remark }));
  return row;
}
