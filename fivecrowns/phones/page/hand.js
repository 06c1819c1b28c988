// Draws the hand as large as fits: its cards, and under each group a tray with a label.

import { aimAt } from "./aim.js";
import { Drag } from "./drag.js";
import { byId, fill, fitText, make, part, say, set } from "./elements.js";
import { blocksOf, Rows } from "./layout.js";
import { makePicture, showPicture } from "./pictures.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").Piece} Piece */
/** @typedef {{key: string, piece: Piece, place: number | null}} Entry A card, or a tray if it has no place. */

const FULL_ART_FROM = 100; // A narrower card uses the large-print face.
const HANDLE = "• • •";

export class Hand {
  /** @param {import("./messages.js").Ask} ask */
  constructor(ask) {
    this.ask = ask;
    this.list = byId("hand");
    this.rows = new Rows();
    /** @type {import("./messages.js").View | null} */
    this.view = null;
    /** @type {import("./layout.js").Layout} */
    this.layout = { cardWidth: 0, labelHeight: 0, rowGap: 0, pieces: [] };
    this.entries = /** @type {Entry[]} */ ([]);
    /** @type {Drag | null} */
    this.drag = null;
    this.isDropped = false; // Dropped cards stay where they fell until the game has answered.
    this.wasDragged = false;
    new ResizeObserver(() => this.draw()).observe(this.list);
    this.list.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.dragOf(event)?.carry(event));
    addEventListener("pointerup", (event) => this.drop(event));
    addEventListener("pointercancel", (event) => this.dragOf(event) && this.letGo());
    // Otherwise Chromium takes a flick for a scroll, and swallows the next tap.
    this.list.addEventListener("touchmove", (event) => this.drag && event.preventDefault(), {
      passive: false,
    });
    this.list.addEventListener(
      "click",
      (event) => this.wasDragged && event.detail && event.stopPropagation(),
    );
  }

  /** @param {import("./messages.js").View} view */
  show(view) {
    const isSameRow = view.seen.row === this.view?.seen.row && view.hand[0]?.select;
    this.view = view;
    if (!isSameRow) return this.letGo();
    this.draw();
    this.drag?.markTarget(); // This view may bring the preview that the drag asked for.
  }

  letGo() {
    const drag = this.drag;
    this.drag = null;
    this.isDropped = false;
    this.draw(drag);
  }

  /** @param {Drag | null} ended Its cards glide on from where they were let go. */
  draw(ended = null) {
    if (!this.view || this.drag?.lifted) return;
    const { hand: cards, groups, most_cards: most } = this.view;
    const before = new Map(this.items.map((item) => [item, cornerOf(item)]));
    ended?.end();
    this.list.hidden = !cards.length;
    const { clientWidth, clientHeight, style } = this.list;
    this.layout = cards.length
      ? this.rows.layOut(blocksOf(cards, groups), cards.length < most, clientWidth, clientHeight)
      : { ...this.layout, pieces: [] };
    style.setProperty("--card", `${this.layout.cardWidth}px`);
    style.setProperty("--label", `${this.layout.labelHeight}px`);
    style.setProperty("--row-gap", `${this.layout.rowGap}px`);
    this.entries = entriesOf(this.layout.pieces, cards);
    const keys = this.entries.map(({ key }) => key);
    fill(
      this.list,
      this.entries,
      keys,
      () => make("li"),
      (item, { piece, place }) => {
        if (place === null) dressTray(item, piece);
        else dressCard(item, cards[place], piece.cards[place - piece.first]);
      },
    );
    for (const text of this.list.querySelectorAll(".label span")) fitText(/** @type {HTMLElement} */ (text));
    if (!matchMedia("(prefers-reduced-motion)").matches)
      for (const item of this.items) glide(item, before.get(item));
  }

  get items() {
    return /** @type {HTMLElement[]} */ (Array.from(this.list.children));
  }

  /**
   * Lights up the group or the card that a drop would join, or else the gap and the cards that would close up.
   * @param {import("./aim.js").Aim | null} aim
   * @param {number[]} carried
   */
  mark(aim, carried = []) {
    const preview = this.view?.preview;
    const isPreviewed = aim?.joins === false && carried.length === 1 && preview?.carried === carried[0];
    const closing = isPreviewed ? preview.closings.find(({ before }) => before === aim.before) : undefined;
    this.items.forEach((item, at) => {
      const { piece, place } = this.entries[at];
      const isOutline = place === null || !piece.block.group;
      const isJoined = Boolean(aim?.joins) && piece.block === aim?.piece.block && isOutline;
      item.classList.toggle(
        "target",
        isJoined || Boolean(place !== null && closing?.neighbors.includes(place)),
      );
    });
    this.list.classList.toggle("gap-shown", aim?.joins === false);
    if (!aim) return;
    const { x, y, width } = aim.piece;
    const clearance = this.layout.cardWidth * (aim.piece.block.group ? 0.12 : 0.05);
    this.list.style.setProperty("--gap-x", `${aim.isAfter ? x + width + clearance : x - clearance}px`);
    this.list.style.setProperty("--gap-y", `${y}px`);
  }

  /** @param {PointerEvent} event */
  press(event) {
    const item = event.target instanceof Element ? event.target.closest("button")?.parentElement : null;
    if (!item || !this.view || this.isDropped || !event.isPrimary || event.button) return;
    this.wasDragged = false;
    const { piece, place } = this.entries[this.items.indexOf(item)];
    const { block } = piece;
    const card = place === null ? null : this.view.hand[place];
    const source = card ?? block.group;
    if (!source?.select) return;
    const places = place === null ? Array.from({ length: block.size }, (_, at) => block.first + at) : [place];
    const items = card ? [item] : this.items.filter((_, at) => this.entries[at].piece.block === block);
    const { targets, select } = source;
    this.drag = new Drag(this, { places, items, targets, select, discard: card?.discard ?? "" }, event);
  }

  /**
   * Takes the top discard, and moves it to where it was dropped, unless the hand has sorted it in by itself.
   * @param {string} request
   * @param {PointerEvent} release
   */
  async take(request, { clientX, clientY }) {
    const { left, top } = this.list.getBoundingClientRect();
    const held = () => this.view?.hand.map(({ card }) => card) ?? [];
    const targets = { joins: this.layout.pieces.map(({ block }) => block.first), fits: [] };
    const [aim, before] = [aimAt(this.layout, [], targets, clientX - left, clientY - top), held()];
    await this.ask(request);
    if (!aim || held().slice(0, -1).join() !== before.join()) return;
    const onto = aim.joins ? aim.piece.first : null;
    await this.ask("move", { drop: { carried: [before.length], before: aim.before, onto } });
  }

  /** @param {PointerEvent} event */
  dragOf(event) {
    return this.drag?.press.pointerId === event.pointerId && !this.isDropped ? this.drag : null;
  }

  /** @param {PointerEvent} event */
  async drop(event) {
    const drag = this.dragOf(event);
    if (!drag) return;
    this.wasDragged = drag.lifted;
    const request = drag.lifted && drag.request(event);
    if (request) {
      this.isDropped = true;
      await this.ask(...request);
    }
    if (this.drag === drag) this.letGo();
  }
}

/**
 * Lists each tray before its cards, which is the order for painting and for a screen reader.
 * @param {Piece[]} pieces
 * @param {import("./messages.js").HeldCard[]} cards
 * @returns {Entry[]}
 */
function entriesOf(pieces, cards) {
  const keys = cards.map(
    ({ card }, place) => `${card} ${cards.slice(0, place).filter((held) => held.card === card).length}`,
  );
  return pieces.flatMap((piece) => {
    const held = piece.cards.map((_, at) => ({
      key: keys[piece.first + at],
      piece,
      place: piece.first + at,
    }));
    return piece.block.group ? [{ key: `tray ${keys[piece.first]}`, piece, place: null }, ...held] : held;
  });
}

/**
 * @param {HTMLElement} item
 * @param {import("./messages.js").HeldCard} held
 * @param {Box} box
 */
function dressCard(item, held, box) {
  if (!item.firstChild)
    item.append(make("button", "card", make("i", "face", makePicture()), make("span", "tag")));
  const [button, tag] = [part(item, "button"), part(item, ".tag")];
  put(item, box);
  set(button, "data-card", held.card);
  set(button, "data-do", held.select);
  set(button, "data-tag", held.tag?.kind ?? "");
  set(button, "aria-label", held.label);
  set(button, "aria-pressed", String(held.selected));
  button.classList.toggle("marked", held.marked);
  set(part(item, ".face"), "data-name", held.name);
  showPicture(part(item, "img"), box.width < FULL_ART_FROM ? held.small : held.large);
  say(tag, held.tag?.text ?? "");
}

/**
 * @param {HTMLElement} item
 * @param {Piece} piece
 */
function dressTray(item, piece) {
  const group = /** @type {import("./messages.js").Group} */ (piece.block.group);
  if (!item.firstChild) item.append(make("button", "label", make("span")));
  const button = part(item, "button");
  item.classList.add("tray");
  put(item, piece);
  set(button, "data-do", group.select);
  set(button, "data-look", group.offers ? "offer" : group.meld);
  set(button, "aria-label", group.label);
  set(button, "aria-pressed", String(group.selected));
  say(part(item, "span"), group.caption || HANDLE);
}

/**
 * @param {HTMLElement} item
 * @param {Box} box
 */
function put(item, { x, y, width, height }) {
  Object.assign(item.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/**
 * Returns where an item has been put or carried, whatever animation it is in.
 * @param {HTMLElement} item
 */
function cornerOf(item) {
  const [across = 0, down = 0] = (item.style.translate || "0").split(" ").map(Number.parseFloat);
  return [item.offsetLeft + across, item.offsetTop + down];
}

/**
 * @param {HTMLElement} item
 * @param {number[] | undefined} from A new item has no earlier place, and fades in.
 */
function glide(item, from) {
  const timing = { duration: 180, easing: "ease-out" };
  if (!from) return item.animate({ opacity: [0, 1] }, timing);
  const [across, down] = [from[0] - item.offsetLeft, from[1] - item.offsetTop];
  if (across || down) item.animate({ transform: [`translate(${across}px, ${down}px)`, "none"] }, timing);
}
