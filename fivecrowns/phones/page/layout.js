// Works out where the cards of a hand lie. Lengths are in pixels, unless they are said to be in card widths.

/** @typedef {import("./messages.js").Group} Group */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{first: number, size: number, group?: Group, misfit: boolean}} Block A group or a loose card. */
/** @typedef {{width: number, strip: number}} Size A card's width, and the least of it that a group shows. */
/** @typedef {{block: Block, first: number, offsets: number[], left: number, length: number}} Stretch */
/** @typedef {Box & {block: Block, first: number, cards: Box[]}} Piece The part of a block that is in one row. */
/** @typedef {{cardWidth: number, labelHeight: number, rowGap: number, pieces: Piece[]}} Layout */

const FINGER = 44;
const WIDEST = 140;
const NARROWEST = 24;
const SMALLEST_LABEL = 23;
const ROW_GAP = 4;
const MARGIN = 2;
const ONE_ROW_UP_TO = 4; // In two rows, so few cards would change rows with every pair.
// These are in card widths.
const HEIGHT = 1.4;
const STEP = 0.68; // This much of each card in a group shows.
const TIGHTEST = 0.5; // An index takes 0.46 of a card's width, and is never covered.
const MISFIT_STEP = 1.04;
const LOOSE_GAP = 0.1;
const GROUP_GAP = 0.24;
const LABEL = 0.32;
// These compare two widths of card.
const WORTH_A_CHANGE = 1.12;
const WORTH_A_SPLIT = 1.5;
const WORTH_A_LONE_CARD = 1.35; // A last row of one card looks like a mistake.

/**
 * @param {import("./messages.js").HeldCard[]} cards
 * @param {Group[]} groups
 */
export function blocksOf(cards, groups) {
  const blocks = /** @type {Block[]} */ ([]);
  for (let first = 0; first < cards.length; ) {
    const group = groups.find((each) => each.first === first);
    const size = group?.size ?? 1;
    blocks.push({ first, size, group, misfit: cards[first + size - 1].tag?.kind === "cost" });
    first += size;
  }
  return blocks;
}

/** Chooses the size of the cards. It keeps its choice while it can, so that cards seldom change rows. */
export class Rows {
  constructor() {
    this.size = { width: NARROWEST, strip: 0 };
  }

  /**
   * @param {Block[]} blocks
   * @param {boolean} willDraw If true, room is kept for one more card.
   * @param {number} across
   * @param {number} down
   * @returns {Layout}
   */
  layOut(blocks, willDraw, across, down) {
    const all = willDraw ? [...blocks, { first: 0, size: 1, misfit: false }] : blocks;
    const rowLength = across - 2 * MARGIN;
    const count = all.reduce((sum, { size }) => sum + size, 0);
    const merit = (/** @type {Size} */ size) => {
      const rows = rowsOf(all, size, rowLength);
      const fits = size.width <= rowLength && heightOf(rows, size.width) + rows.length * ROW_GAP <= down;
      const isSplit = rows.flat().length > all.length;
      const endsAlone = lengthOf(rows[rows.length - 1]) === size.width;
      const isBroken = isSplit || (count <= ONE_ROW_UP_TO && rows.length > 1);
      return fits ? size.width / (isBroken ? WORTH_A_SPLIT : 1) / (endsAlone ? WORTH_A_LONE_CARD : 1) : 0;
    };
    const best = bestSize(merit);
    if (best.strip > this.size.strip || merit(best) > merit(this.size) * WORTH_A_CHANGE) this.size = best;
    return placed(rowsOf(blocks, this.size, rowLength), this.size.width, across, down);
  }
}

/**
 * A finger's width of each card comes before the size of the cards, and gives way only if nothing fits.
 * @param {(size: Size) => number} merit It is 0 for a size that does not fit.
 */
function bestSize(merit) {
  for (let strip = FINGER; strip >= 0; strip -= 2) {
    const narrowest = strip ? FINGER : NARROWEST;
    const sizes = Array.from({ length: WIDEST - narrowest + 1 }, (_, at) => ({ width: WIDEST - at, strip }));
    const merits = sizes.map(merit);
    if (merits.some(Boolean)) return sizes[merits.indexOf(Math.max(...merits))];
  }
  return { width: NARROWEST, strip: 0 };
}

/**
 * Returns a block in one stretch, squeezed if need be. Only one that is longer than a row even then is split.
 * @param {Block} block
 * @param {Size} size
 * @param {number} rowLength
 * @returns {Stretch[]}
 */
function stretchesOf(block, { width, strip }, rowLength) {
  const room = Math.max(rowLength - width, 0);
  const tightest = Math.max(TIGHTEST * width, block.size * strip <= rowLength ? strip : 0);
  const count = Math.ceil(block.size / (Math.floor(room / tightest) + 1));
  const most = Math.ceil(block.size / count);
  const step = Math.min(Math.max(STEP * width, strip), room / Math.max(most - 1, 1));
  const stretches = [];
  for (let start = 0; start < block.size; start += most) {
    const offsets = Array.from({ length: Math.min(most, block.size - start) }, (_, at) => at * step);
    const last = offsets.length - 1;
    if (block.misfit && last && start + most >= block.size) {
      offsets[last] = Math.min(offsets[last - 1] + MISFIT_STEP * width, room);
    }
    stretches.push({ block, first: block.first + start, offsets, left: 0, length: offsets[last] + width });
  }
  return stretches;
}

/**
 * @param {Block[]} blocks
 * @param {Size} size
 * @param {number} rowLength
 */
function rowsOf(blocks, size, rowLength) {
  const rows = /** @type {Stretch[][]} */ ([]);
  for (const stretch of blocks.flatMap((block) => stretchesOf(block, size, rowLength))) {
    const row = rows.at(-1) ?? [];
    const gap = stretch.block.group || row.at(-1)?.block.group ? GROUP_GAP : LOOSE_GAP;
    const left = lengthOf(row) + gap * size.width;
    if (row.length && left + stretch.length <= rowLength) row.push({ ...stretch, left });
    else rows.push([stretch]);
  }
  return rows;
}

/** @param {Stretch[]} row */
const lengthOf = (row) => Math.max(0, ...row.map(({ left, length }) => left + length));

/** @param {number} cardWidth */
const labelHeightFor = (cardWidth) => Math.max(SMALLEST_LABEL, cardWidth * LABEL);

/**
 * Returns the height of these rows, without the gaps between them.
 * @param {Stretch[][]} rows
 * @param {number} cardWidth
 */
function heightOf(rows, cardWidth) {
  const labeled = rows.filter((row) => row.some(({ block }) => block.group));
  return rows.length * cardWidth * HEIGHT + labeled.length * labelHeightFor(cardWidth);
}

/**
 * @param {Stretch[][]} rows
 * @param {number} cardWidth
 * @param {number} across
 * @param {number} down
 * @returns {Layout}
 */
function placed(rows, cardWidth, across, down) {
  const spare = down - heightOf(rows, cardWidth);
  const rowGap = Math.min(spare / rows.length, cardWidth * GROUP_GAP);
  let y = Math.min(spare - rowGap * rows.length, (spare - rowGap * (rows.length - 1)) / 2);
  const pieces = rows.flatMap((row) => {
    const [start, top, height] = [(across - lengthOf(row)) / 2, y, heightOf([row], cardWidth)];
    y += height + rowGap;
    return row.map(({ block, first, offsets, left, length }) => {
      const x = start + left;
      const cards = offsets.map((each) => ({
        x: x + each,
        y: top,
        width: cardWidth,
        height: cardWidth * HEIGHT,
      }));
      return { block, first, cards, x, y: top, width: length, height };
    });
  });
  return { cardWidth, labelHeight: labelHeightFor(cardWidth), rowGap, pieces };
}
