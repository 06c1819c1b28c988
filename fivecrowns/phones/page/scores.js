// Shows the standings, and the moments: going out, a round's end and the winner.

import { byId, fill, make, part, say } from "./elements.js";
import { makePicture, showPicture } from "./pictures.js";

/** @typedef {import("./messages.js").Moment} Moment */

const CONFETTI = 40;
const COLORS = ["#f5d27a", "#fbf7ec", "#ff6b7a", "#8fe3ff", "#bfe8cf"];

/**
 * @param {HTMLElement} list
 * @param {import("./messages.js").SeatLine[]} lines
 * @param {number | null} ownSeat
 */
export function showSeats(list, lines, ownSeat) {
  const create = () =>
    make("li", "", make("b"), makePicture(), make("bdi"), make("em"), make("span"), make("p"), make("small"));
  fill(list, lines, Object.keys(lines), create, (item, line) => {
    item.classList.toggle("own", line.seat === ownSeat);
    item.style.setProperty("--line", item.dataset.key ?? "");
    say(part(item, "b"), String(line.place ?? ""));
    showPicture(part(item, "img"), line.picture);
    say(part(item, "bdi"), line.name);
    say(part(item, "em"), line.news);
    say(part(item, "span"), line.total);
    say(part(item, "p"), line.rounds);
    say(part(item, "small"), line.laid);
  });
}

/**
 * Each moment gets a new element, so that its animation plays once however many views repeat it.
 * @param {Moment | null} moment
 */
export function showMoment(moment) {
  const moments = moment ? [moment] : [];
  const keys = moments.map(({ title }) => title);
  fill(
    byId("moment"),
    moments,
    keys,
    () => make("div"),
    (item, each) => item.firstChild || begin(item, each),
  );
}

/**
 * @param {HTMLElement} item
 * @param {Moment} moment
 */
function begin(item, { kind, title, portraits, confetti }) {
  const pictures = portraits.map((path) => {
    const picture = makePicture();
    showPicture(picture, path);
    return picture;
  });
  item.className = kind;
  item.append(make("figure", "", ...pictures), make("p"));
  say(part(item, "p"), title);
  if (confetti && !matchMedia("(prefers-reduced-motion)").matches) dropConfetti();
}

function dropConfetti() {
  for (let count = 0; count < CONFETTI; count++) {
    const piece = byId("confetti").appendChild(make("i"));
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = COLORS[count % COLORS.length];
    const fallen = `translate(${Math.random() * 30 - 15}vw, 110vh) rotate3d(1, 1, 1, ${2 + Math.random() * 2}turn)`;
    const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 700, easing: "ease-in" };
    piece.animate({ transform: ["none", fallen] }, timing).onfinish = () => piece.remove();
  }
}
