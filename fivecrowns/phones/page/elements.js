// Elements are kept from view to view, so that a finger or a screen reader does not lose its place.

import { makePicture, showPicture } from "./pictures.js";

/** @typedef {import("./messages.js").Button} Button */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {HTMLElement[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {Element} parent
 * @param {string} selector
 */
export const part = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * Sets an element's text, never as markup. Unchanged text is skipped, or a screen reader would repeat it.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shrinks an element's text until it fits, and returns whether it does.
 * @param {HTMLElement} element
 * @param {number} smallest This is a font size in pixels.
 */
export function fitText(element, smallest = 9) {
  element.style.removeProperty("font-size");
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  // The font reserves a little empty space below its last line, which need not fit.
  const fits = () =>
    element.scrollHeight <= element.clientHeight + size / 5 && element.scrollWidth <= element.clientWidth;
  while (size > smallest && !fits()) {
    size = Math.max(size * 0.95, smallest);
    element.style.fontSize = `${size}px`;
  }
  return fits();
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value An empty value removes the attribute.
 */
export function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Gives the parent one child for each item.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {string[]} keys
 * @param {() => HTMLElement} create
 * @param {(child: HTMLElement, item: T) => void} update
 */
export function fill(parent, items, keys, create, update) {
  const old = new Map(Array.from(parent.children, (child) => [child.getAttribute("data-key"), child]));
  for (const [key, child] of old) if (!keys.includes(key ?? "")) child.remove();
  const focused = document.activeElement;
  items.forEach((item, place) => {
    const child = /** @type {HTMLElement} */ (old.get(keys[place]) ?? create());
    child.dataset.key = keys[place];
    update(child, item);
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    focused.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} parent
 * @param {Button[]} buttons
 */
export function fillWithButtons(parent, buttons) {
  const create = () => make("button", "", make("i", "face", makePicture()), make("span"));
  const keys = buttons.map((button) => button.do);
  fill(parent, buttons, keys, create, (element, button) => {
    set(element, "data-do", button.do);
    set(element, "data-repeats", button.repeats ? "true" : "");
    set(element, "aria-label", button.caption && button.label);
    set(element, "aria-disabled", button.enabled ? "" : "true");
    element.classList.toggle("lit", button.lit);
    element.style.gridColumn = button.columns.length
      ? `${button.columns[0]} / span ${button.columns.length}`
      : "";
    set(part(element, ".face"), "data-name", button.card);
    showPicture(part(element, "img"), button.picture);
    say(part(element, "span"), button.caption || button.label);
  });
}
