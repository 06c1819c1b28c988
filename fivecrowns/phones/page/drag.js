// Lets a finger carry a card, or a group by its label. Nothing else moves until the finger lets go.

import { aimAt } from "./aim.js";
import { byId } from "./elements.js";

/** @typedef {import("./hand.js").Hand} Hand */

/**
 * @typedef {object} Load
 * @property {number[]} places
 * @property {HTMLElement[]} items
 * @property {import("./messages.js").Targets} targets
 * @property {string} select
 * @property {string} discard This is empty for a group.
 */

const DRAG_FROM = 8; // These two are in pixels.
const SHAKY_TAP = 20;

export class Drag {
  /**
   * @param {Hand} hand
   * @param {Load} load
   * @param {PointerEvent} press
   */
  constructor(hand, load, press) {
    this.hand = hand;
    this.load = load;
    this.press = press;
    this.latest = press;
    this.farthest = 0;
  }

  get lifted() {
    return this.farthest > DRAG_FROM;
  }

  /** @param {PointerEvent} event */
  carry(event) {
    const [across, down] = [event.pageX - this.press.pageX, event.pageY - this.press.pageY];
    const wasLifted = this.lifted;
    this.latest = event;
    this.farthest = Math.max(this.farthest, Math.hypot(across, down));
    if (!this.lifted) return;
    if (!wasLifted && this.load.places.length === 1)
      this.hand.ask("preview", { lifted: this.load.places[0] });
    for (const item of this.load.items) {
      item.classList.add("lifted");
      item.style.translate = `${across}px ${down}px`;
    }
    byId("piles").classList.toggle("offered", this.isOverThePiles(event));
    this.markTarget();
  }

  markTarget() {
    this.hand.mark(this.aim(this.latest), this.load.places);
  }

  /**
   * Returns the request that letting go here makes, or null.
   * @param {PointerEvent} event
   * @returns {[string, import("./messages.js").Details?] | null}
   */
  request(event) {
    if (this.isOverThePiles(event)) return [this.load.discard];
    const aim = this.aim(event);
    if (!aim) return this.farthest < SHAKY_TAP ? [this.load.select] : null;
    const onto = aim.joins ? aim.piece.first : null;
    return ["move", { drop: { carried: this.load.places, before: aim.before, onto } }];
  }

  /** @param {PointerEvent} event */
  aim(event) {
    if (this.farthest < SHAKY_TAP || this.isOverThePiles(event)) return null;
    const { left, top } = this.hand.list.getBoundingClientRect();
    const { places, targets } = this.load;
    return aimAt(this.hand.layout, places, targets, event.clientX - left, event.clientY - top);
  }

  /** @param {PointerEvent} event */
  isOverThePiles({ clientX, clientY }) {
    const { left, right, top, bottom } = byId("piles").getBoundingClientRect();
    return (
      Boolean(this.load.discard) && clientX > left && clientX < right && clientY > top && clientY < bottom
    );
  }

  end() {
    for (const item of this.load.items) {
      item.classList.remove("lifted");
      item.style.removeProperty("translate");
    }
    byId("piles").classList.remove("offered");
    this.hand.mark(null);
  }
}
