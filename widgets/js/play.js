// <ff-play>: a board to play on. This shell is all that loads until the board is used.
import { find, onFirstUse } from "./dom.js";
import { currentStore, gameStore } from "./saved-games.js";
import { linkedCode } from "./share-link.js";

export class PlayElement extends HTMLElement {
  /** @type {Promise<import("./play-table.js").Table> | undefined} */
  #table;

  connectedCallback() {
    const wake = () => this.table().catch(() => {});
    const openLink = () => this.table().then((table) => table.openLink(), () => {});
    const hasLink = () => linkedCode("play") !== undefined && this.#takesLinks();
    addEventListener("hashchange", () => hasLink() && openLink());
    onFirstUse(this, wake);
    const hasChosen = "chooser" in this.dataset && currentStore().exists;
    if (hasLink()) openLink();
    else if (hasChosen || gameStore(this.dataset.game ?? "").exists) wake();
  }

  /** The running widget, which this starts if need be. */
  table() {
    this.#table ??= this.#start();
    return this.#table;
  }

  /**
   * Plays another puzzle or position here.
   * @param {string} code As `Game::link_code` writes it.
   */
  async open(code) {
    (await this.table()).openCode(code);
  }

  #takesLinks() {
    return this === (document.querySelector("ff-play[data-chooser]") ?? document.querySelector("ff-play"));
  }

  async #start() {
    // What the reader does while the engine loads is done again once it is there.
    /** @type {[EventTarget | null, Event][]} */
    const missed = [];
    const loaded = new AbortController();
    const options = { signal: loaded.signal };
    this.addEventListener("click", (event) => missed.push([event.target, new MouseEvent("click", event)]), options);
    this.addEventListener(
      "keydown",
      (event) => {
        if (/^Arrow/.test(event.key)) event.preventDefault();
        missed.push([event.target, new KeyboardEvent("keydown", event)]);
      },
      options,
    );
    const notice = find(this, ".play-notice");
    try {
      const [{ Table }, engine] = await Promise.all([
        import("./play-table.js"),
        import("./wasm.js").then(({ loadEngine }) => loadEngine()),
      ]);
      notice.textContent = "";
      const table = new Table(this, engine);
      loaded.abort();
      // The board selects its first cell in a microtask, if it already has the focus.
      await Promise.resolve();
      for (const [target, event] of missed) target?.dispatchEvent(event);
      this.dataset.ready = "";
      return table;
    } catch (error) {
      loaded.abort();
      notice.textContent = "The puzzle engine could not be loaded. Check your connection, then press the board.";
      this.#table = undefined;
      onFirstUse(this, () => this.table().catch(() => {}));
      throw error;
    }
  }
}

customElements.define("ff-play", PlayElement);
