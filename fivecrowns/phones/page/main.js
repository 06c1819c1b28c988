// Presents the views that the game sends. It knows no rules, and has no sentences of its own.

import { byId, dialogById, fill, fillWithButtons, fitText, make, part, say, set } from "./elements.js";
import { Hand } from "./hand.js";
import { Link } from "./link.js";
import { Names } from "./names.js";
import { showMoment, showSeats } from "./scores.js";
import { onPileDrag, onTap } from "./taps.js";

/** @typedef {import("./messages.js").View} View */

const BUZZ = { turn: [150], "last-turn": [200, 100, 200, 100, 200] };
const [question, table, reading] = ["question", "table", "reading"].map(dialogById);
const link = new Link(show, showPrompt);
const hand = new Hand((what, more) => link.ask(what, more));
const names = new Names(byId("names"));
/** @type {View | undefined} */
let shown;

/** @param {View} view */
function show(view) {
  const { words, look, urgency } = view;
  const waited = shown?.piles.every((pile) => !pile.enabled);
  if (waited && (urgency === "turn" || urgency === "last-turn")) {
    navigator.vibrate?.(BUZZ[urgency]);
    table.close();
  }
  if (view.moment && view.moment.title !== shown?.moment?.title) table.close();
  shown = view;
  document.title = urgency === "calm" ? words.title : view.prompt;
  document.documentElement.lang = look.language;
  document.documentElement.style.setProperty("--text", String(look.text_size));
  document.documentElement.style.setProperty("--most-cards", String(view.most_cards));
  document.body.dataset.room = look.room;
  document.body.classList.toggle("has-cards", view.hand.length > 0);
  say(byId("name"), view.name);
  say(byId("round"), view.heading);
  names.show(view.names);
  say(byId("note"), view.note);
  for (const id of /** @type {const} */ (["piles", "toolbar"])) fillWithButtons(byId(id), view[id]);
  showLines(byId("score"), "span", view.score);
  showTable(view);
  showMoment(view.moment);
  showQuestion(view.question ?? names.question);
  showPrompt();
  set(byId("hand"), "aria-label", words.hand);
  hand.show(view);
}

/** Shows the view's prompt, or else what is wrong with the link. */
function showPrompt() {
  if (!shown) return;
  const { words, urgency, is_last: isLast } = shown;
  const isLost = link.isLost && !isLast;
  const lost = link.isLongLost ? words.long_lost : words.lost;
  const text = isLost ? lost : shown.prompt;
  document.body.dataset.urgency = isLost ? "lost" : urgency;
  say(byId("sending"), link.isLate && !isLast ? words.sending : "");
  say(byId("spoken"), isLost ? lost : shown.spoken);
  say(byId("prompt-text"), text);
  say(byId("reading-text"), text);
  say(part(byId("read-more"), "span"), words.read_more);
  say(byId("close-reading"), words.close);
  fitTexts();
}

/** Every text has a box of a fixed size, so that no text can move a card or a button. */
function fitTexts() {
  const smallestPrompt = 9 + 3 * (shown?.look.text_size ?? 1);
  byId("read-more").hidden = fitText(byId("prompt-text"), smallestPrompt);
  if (byId("read-more").hidden) reading.close();
  for (const text of document.querySelectorAll("#toolbar button, #piles span, #score span, #moment p"))
    fitText(/** @type {HTMLElement} */ (text));
}

/** @param {View} view */
function showTable({ words, seats, seat, log, owner, hand: cards }) {
  say(byId("table-title"), words.table);
  say(byId("close-table"), words.close);
  if (!owner) table.close();
  say(byId("owner"), owner?.text ?? "");
  fillWithButtons(byId("leave"), owner ? [owner.leave] : []);
  showLines(byId("log"), "li", log);
  showSeats(byId("seats"), seats, seat);
  showSeats(byId("standings"), cards.length ? [] : seats, seat);
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string[]} lines
 */
function showLines(parent, tag, lines) {
  fill(parent, lines, Object.keys(lines), () => make(tag), say);
}

/** @param {View["question"]} asked */
function showQuestion(asked) {
  fillWithButtons(byId("answers"), asked?.answers ?? []);
  if (!asked) return question.close();
  say(byId("question-title"), asked.title);
  say(byId("question-text"), asked.text);
  if (question.open) return;
  question.showModal();
  part(question, ".lit").focus();
}

/** @param {string} what */
function ask(what) {
  names.chosen = "";
  return link.ask(what);
}

onTap((button) => {
  const what = button.dataset.do ?? "";
  if (what === "scores") return table.showModal();
  if (button.id === "read-more") return reading.showModal();
  if (button.closest("#names")) {
    names.chosen = what;
    return showQuestion(names.question);
  }
  return what ? ask(what) : button.closest("dialog")?.close();
});
onPileDrag((pile, release) => {
  if (!shown?.piles.every(({ enabled }) => enabled)) return;
  // A card from the draw pile has not been seen yet, so it joins nothing.
  const what = pile.dataset.do ?? "";
  return pile.previousElementSibling ? hand.take(what, release) : ask(what);
});
question.addEventListener("cancel", () => ask("dismiss"));
addEventListener("resize", fitTexts);
document.fonts.load('1em "Crowns Sans"').finally(fitTexts);
link.listen();
