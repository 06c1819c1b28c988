// Plays a whole game from inside the page by following the hints, in any browser.
// Each tap and drag goes to whatever is at its spot, so a control that is covered stops the game.

const find = (selector) => document.querySelector(selector);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const report = (text) => setInterval(() => fetch(`/report/${encodeURIComponent(text)}`).catch(() => {}), 500);
addEventListener("error", (event) => report(event.message));
addEventListener("unhandledrejection", (event) => report(event.reason));

function spotOf(element) {
  const { x, y } = element.getBoundingClientRect();
  const spot = { clientX: x + 18, clientY: y + 22, bubbles: true, isPrimary: true, detail: 1 };
  const hit = document.elementFromPoint(spot.clientX, spot.clientY);
  if (hit?.closest("button") !== element) throw new Error(`out of reach: ${element.outerHTML}`);
  return spot;
}

function tap(element) {
  const spot = spotOf(element);
  for (const type of ["pointerdown", "pointerup", "click"]) element.dispatchEvent(new PointerEvent(type, spot));
}

function drag(element, to) {
  const [start, end] = [element, to].map(spotOf);
  element.dispatchEvent(new PointerEvent("pointerdown", start));
  for (const type of ["pointermove", "pointerup"]) element.dispatchEvent(new PointerEvent(type, end));
}

const IN_ORDER = [
  "#question[open] .lit",
  "#names button",
  "[data-do=go-on]",
  "[data-do=go-out]",
  "[data-do=arrange].lit",
  "[data-do=hint]:not([aria-disabled])",
  "#piles .lit",
  "[data-do=discard]",
  ".card.marked",
];

while (!find("#moment .winner")) {
  await sleep(350);
  const next = IN_ORDER.map(find).find(Boolean);
  if (!next || find(".lifted") || find("#hand").getAnimations({ subtree: true }).length) continue;
  if (next.matches(".card") && /[HS]$/.test(next.dataset.card)) drag(next, find("[data-do=pile]"));
  else tap(next);
}
report(find("#moment p").textContent);
