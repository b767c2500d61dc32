// Behaviour that every page shares.

const trouble = document.querySelector("#trouble");

export function showTrouble(message) {
  trouble.textContent = message;
  trouble.hidden = !message;
}

// Read at each request: signing in from another tab replaces the token under this one.
export const csrfToken = () => document.cookie.match(/(?:^|; )tropebench_csrf=([^;]+)/)?.[1] ?? "";

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));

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
      box.checked = target.checked;
    }
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
});
