// Makes a double tap one action, whatever its first tap brings under the finger.

import { byId } from "./elements.js";

const DOUBLE_TAP = 500; // A second tap must come within this many milliseconds.
const DRIFT = 40; // A second tap must land within this many pixels of the first.

/**
 * Returns a button's action and position, so that a button that has changed or moved counts as new.
 * @param {HTMLButtonElement} button
 */
function signature(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return [button.dataset.do ?? button.id, x, y, width, height].join(" ");
}

/**
 * Returns the buttons that a quick second tap may use: all others in reach, and this one if it repeats.
 * @param {HTMLButtonElement} tapped
 */
function stillMeant(tapped) {
  const inReach = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button");
  const meant = Array.from(inReach).filter((button) => button !== tapped || button.dataset.repeats);
  return new Set(meant.map(signature));
}

/**
 * Calls `use` for each button that is pressed, except by the second tap of a double tap.
 * @param {(button: HTMLButtonElement) => Promise<void> | void} use Resolves when the page shows the effect.
 */
export function onTap(use) {
  let last = { x: 0, y: 0, until: 0, meant: new Set() };
  let pressedAt = 0;
  addEventListener("pointerdown", () => {
    pressedAt = performance.now();
  });
  addEventListener("click", async ({ target, clientX: x, clientY: y, detail }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    // A click from a keyboard has no detail.
    const isSecond = detail && pressedAt < last.until && Math.hypot(x - last.x, y - last.y) < DRIFT;
    if (isSecond && !last.meant.has(signature(button))) return;
    // The wait starts when the page has changed, which on a slow network is long after the tap.
    const tap = { x, y, until: Infinity, meant: stillMeant(button) };
    last = tap;
    try {
      await use(button);
    } finally {
      tap.until = performance.now() + DOUBLE_TAP;
    }
  });
}

/**
 * Calls `use` for a pile that is dragged to the hand, as people do with a real card.
 * @param {(pile: HTMLButtonElement, release: PointerEvent) => void} use
 */
export function onPileDrag(use) {
  const piles = byId("piles");
  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  addEventListener("pointerdown", ({ target }) => {
    pressed = target instanceof Element ? target.closest("#piles button") : null;
  });
  // Without this, the browser would take the drag for a scroll.
  piles.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointerup", (event) => {
    const isOverTheHand = document.elementFromPoint(event.clientX, event.clientY)?.closest("#hand");
    if (pressed && isOverTheHand) use(pressed, event);
  });
}
