export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
export const fromTemplate = (id) => $(id).content.cloneNode(true);
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// On a touch screen, focusing a field would raise the keyboard over the passage.
export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

// Keep one child for each key, and leave the rest in place, so that focus and typing survive a redraw.
export function keepChildren(parent, keys, create) {
  const children = new Map([...parent.children].map((child) => [child.dataset.id, child]));
  for (const [key, child] of children) if (!keys.includes(key)) child.remove();
  return keys.map((key) => {
    const child = children.get(key) ?? parent.appendChild(create(key));
    child.dataset.id = key;
    return child;
  });
}
