// The link to the game: a long poll for views, and requests one after another.

/** @typedef {import("./messages.js").View} View */

const SILENCE = 8000; // The game answers within five seconds, so after this many ms the link is dead.
const REST = 1000;
const NOTICEABLE = 400;
const MANY_FAILURES = 10; // After this many polls in a row, a waking phone has had time to find the Wi-Fi.

/** Returns this phone's secret token. The game learns it when a name is tapped. */
function token() {
  const made = () =>
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
      "",
    );
  try {
    const kept = localStorage.getItem("token") ?? made();
    localStorage.setItem("token", kept);
    return kept;
  } catch {
    return made(); // Storage is blocked, so the seat lasts only until the page is reloaded.
  }
}

const rest = () => new Promise((resolve) => setTimeout(resolve, REST));

export class Link {
  /**
   * @param {(view: View) => void} show
   * @param {() => void} showTrouble It is called when `isLost`, `isLongLost` or `isLate` changes.
   */
  constructor(show, showTrouble) {
    this.show = show;
    this.showTrouble = showTrouble;
    this.headers = { "X-Key": location.pathname.split("/")[1], "X-Token": token() };
    this.shown = "";
    /** @type {import("./messages.js").Seen} */
    this.seen = { hand: "", table: "", row: "", selected: null };
    this.answers = 0;
    this.isLost = false; // The game cannot be reached.
    this.isLongLost = false;
    this.isLate = false; // A request has gone unanswered for long enough to notice.
    /** @type {Set<AbortController>} */
    this.calls = new Set();
    this.asking = Promise.resolve();
    // A connection can die silently while a phone sleeps or changes network.
    const callAfresh = () => {
      for (const call of this.calls) call.abort();
    };
    document.addEventListener("visibilitychange", callAfresh);
    addEventListener("online", callAfresh);
    addEventListener("offline", callAfresh);
  }

  async listen() {
    for (let failures = 0; ; ) {
      const answers = this.answers;
      const reply = await this.call("/view", { headers: { "X-Shown": this.shown } });
      failures = reply ? 0 : failures + 1;
      if (failures) this.shown = ""; // This gets the next poll answered at once.
      // An answer to a request that arrived meanwhile may be newer than this reply.
      if (reply && answers === this.answers) this.take(reply);
      this.note({ isLost: failures > 1, isLongLost: failures >= MANY_FAILURES });
      if (failures > 1 || reply?.refused) await rest();
    }
  }

  /**
   * Sends a request about the table and the cards as they are shown now, until it gets through.
   * The game ignores a duplicate, and a move that the table has left behind.
   * @type {import("./messages.js").Ask}
   */
  ask(what, details) {
    // One request waits for a lost link. More would be taps made blindly, on a page that does not answer.
    if (this.isLost && (this.isLate || details?.lifted !== undefined)) return Promise.resolve();
    const seen = this.seen;
    this.asking = this.asking.then(async () => {
      const body = JSON.stringify({ do: what, ...details, seen: { ...seen, hand: this.seen.hand } });
      const timer = setTimeout(() => this.note({ isLate: true }), this.isLost ? 0 : NOTICEABLE);
      let reply = await this.call("/do", { method: "POST", body });
      while (!reply && details?.lifted === undefined) {
        await rest();
        reply = await this.call("/do", { method: "POST", body });
      }
      clearTimeout(timer);
      if (reply) {
        this.answers++;
        this.take(reply);
      }
      this.note({ isLate: false, isLost: this.isLost && !reply });
    });
    return this.asking;
  }

  /** @param {{isLost?: boolean, isLongLost?: boolean, isLate?: boolean}} trouble */
  note({ isLost = this.isLost, isLongLost = this.isLongLost, isLate = this.isLate }) {
    if (isLost === this.isLost && isLongLost === this.isLongLost && isLate === this.isLate) return;
    Object.assign(this, { isLost, isLongLost, isLate });
    this.showTrouble();
  }

  /** @param {{view: View | null, shown: string}} reply */
  take({ view, shown }) {
    if (!view) return;
    this.shown = shown;
    this.seen = view.seen;
    this.show(view);
  }

  /**
   * @param {string} path
   * @param {RequestInit} options
   * @returns {Promise<{view: View | null, shown: string, refused: boolean} | null>} It is null on failure.
   */
  async call(path, options) {
    const controller = new AbortController();
    this.calls.add(controller);
    const timer = setTimeout(() => controller.abort(), SILENCE);
    try {
      const headers = { ...this.headers, ...options.headers };
      // Otherwise a browser makes a second tab wait for the first tab's poll, in case it can be cached.
      const response = await fetch(path, {
        ...options,
        headers,
        cache: "no-store",
        signal: controller.signal,
      });
      const view = response.status === 204 ? null : await response.json();
      return { view, shown: response.headers.get("X-Shown") ?? "", refused: !response.ok };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
      this.calls.delete(controller);
    }
  }
}
