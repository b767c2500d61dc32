// Behaviour that every page shares.

const trouble = document.querySelector("#trouble");

export function showTrouble(message) {
  trouble.textContent = message;
  trouble.hidden = !message;
}

// Read at each request: signing in from another tab replaces the token under this one.
export const csrfToken = () => document.cookie.match(/(?:^|; )tropebench_csrf=([^;]+)/)?.[1] ?? "";

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));

// What has been answered, and is about to be replaced, takes no second answer.
document.addEventListener("htmx:beforeRequest", (event) => event.target.closest("#question.htmx-swapping") && event.preventDefault());

// Enter in a field presses the button of its own section, and never the form's, which may erase something.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-own-buttons] input, [data-own-buttons] select")) return;
  event.preventDefault();
  event.target.closest("details")?.querySelector("button")?.click();
});

// htmx swaps nothing in when a request fails, so without this a failed save would look like no answer yet.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const { status } = detail.xhr;
  if (detail.successful || status === 422) return showTrouble("");
  const cause = {
    0: "The server could not be reached.",
    401: "You have been signed out. Sign in again in another tab.",
    403: "You are not allowed to do that, or have been signed out. Sign in again in another tab.",
    404: "That no longer exists. Reload the page.",
    413: "That file is too large.",
  }[status] ?? `The server reported an error (${status}).`;
  const isSave = detail.requestConfig.verb !== "get";
  showTrouble(isSave ? `${cause} What you entered is still here, so you can try again.` : cause);
});
document.addEventListener("htmx:sendAbort", () => showTrouble(""));

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target)) menu.open = false;
  }
  if (target.matches("[data-print]")) window.print();
  if (target.matches("[data-select-on-focus]")) target.select();
  if (target.matches("[data-tick-all]")) {
    for (const box of target.closest("[data-tick-group]").querySelectorAll("[type=checkbox]:enabled")) {
      if (!target.dataset.tickAll || target.dataset.tickAll === box.name) box.checked = target.checked;
    }
  }
});

// A report, and the column choices in it, are about the file that was chosen before.
document.addEventListener("change", ({ target }) => {
  if (target.dataset.clears) document.getElementById(target.dataset.clears).replaceChildren();
});

export const isPlainKey = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.repeat) &&
  !event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
  if (!/^[a-z]$/i.test(event.key) || !isPlainKey(event)) return;
  document.querySelector(`[aria-keyshortcuts="${event.key.toLowerCase()}"]`)?.click();
});

// A live part of a page is replaced whole, which would lose its sideways scroll and the link in focus.
document.addEventListener("htmx:beforeSwap", ({ detail: { target, shouldSwap } }) => {
  if (!shouldSwap || !target.matches("[data-keep-place]")) return;
  const scrolled = [...target.querySelectorAll(".scroll[id]")].map(({ id, scrollLeft }) => [id, scrollLeft]);
  const focused = target.contains(document.activeElement) && document.activeElement.href;
  const restore = () => {
    for (const [id, left] of scrolled) document.getElementById(id)?.scrollTo({ left });
    if (focused && document.activeElement === document.body) {
      [...document.links].find(({ href }) => href === focused)?.focus({ preventScroll: true });
    }
  };
  document.addEventListener("htmx:afterSwap", restore, { once: true });
});

// A field that names a trope gets its picker when it is first used, so that other pages load no search.
document.addEventListener("focusin", async ({ target }) => {
  if (!target.matches("[data-trope-picker]")) return;
  target.removeAttribute("data-trope-picker");
  (await import("./trope_picker.js")).attach(target, document.body.dataset.tropes);
  if (target.value !== target.defaultValue) target.dispatchEvent(new Event("input"));
});

// A refused form comes back at the top of its page, and its error may be far below.
document.querySelector("main :is(.note.error[role=alert], .errorlist)")?.scrollIntoView({ block: "center" });
