// Ticking paragraphs: Shift ticks a range, and the foot of the page counts the words of each excerpt.

let last = null;

document.addEventListener("click", ({ target, shiftKey }) => {
  if (!target.matches("[name=paragraph]")) return;
  const boxes = [...document.querySelectorAll("[name=paragraph]")];
  if (shiftKey && boxes.includes(last)) {
    const [from, to] = [boxes.indexOf(last), boxes.indexOf(target)].sort((a, b) => a - b);
    for (const box of boxes.slice(from, to + 1)) box.checked = target.checked;
  }
  last = target;
  const lengths = [];
  boxes.forEach((box, n) => {
    if (!box.checked) return;
    if (!boxes[n - 1]?.checked) lengths.push(0);
    lengths[lengths.length - 1] += box.value.split(/\s+/).length;
  });
  document.querySelector("#lengths").textContent = lengths.length ? `Words: ${lengths.join(", ")}` : "";
});
