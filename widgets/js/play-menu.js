// The play widget's menu: settings, sharing and export.
import { find, messageOf, onAction, wireDialog } from "./dom.js";
import { offerText, printSheets, savePng } from "./export.js";
import { linkTo } from "./share-link.js";
import { Store } from "./store.js";

export class Menu {
  settings = { checking: "rules", tidy: true, helper: true, timer: true };
  #table;
  #dialog;
  #store = new Store("settings");

  /** @param {import("./play-table.js").Table} table */
  constructor(table) {
    this.#table = table;
    this.#dialog = find(table.root, ".play-menu", HTMLDialogElement);
    wireDialog(this.#dialog);
    this.#load();
    this.#dialog.addEventListener("change", () => this.#change());
    onAction(table.root, {
      menu: () => this.#open(),
      "copy-link": () => this.#copy((player) => this.#link(player)),
      "send-link": () => this.#send(),
      "copy-text": () => this.#copy((player) => player.text()),
      "copy-puzzlink": () => this.#copy((player) => player.puzzLink().trim()),
      png: () => this.#attempt(() => savePng(this.#picture(), table.player.title()).then(() => "")),
      print: () => {
        const note = table.root.querySelector(".play-rule")?.textContent;
        printSheets([{ title: table.player.title(), svg: this.#picture(), note }]);
      },
    });
    find(this.#dialog, "[data-action=send-link]").hidden = !("share" in navigator);
  }

  /** @param {string} selector */
  #input(selector) {
    return find(this.#dialog, `input${selector}`, HTMLInputElement);
  }

  #load() {
    const { checking, tidy, helper, timer } = this.#store.read() ?? {};
    if (checking === "off" || checking === "rules" || checking === "solution") this.settings.checking = checking;
    if (typeof tidy === "boolean") this.settings.tidy = tidy;
    if (typeof helper === "boolean") this.settings.helper = helper;
    if (typeof timer === "boolean") this.settings.timer = timer;
    this.#input(`[value=${this.settings.checking}]`).checked = true;
    this.#input("[name=tidy]").checked = this.settings.tidy;
    this.#input("[name=helper]").checked = this.settings.helper;
    this.#input("[name=timer]").checked = this.settings.timer;
    find(this.#table.root, ".play-timer").hidden = !this.settings.timer;
  }

  #change() {
    this.settings = {
      checking: this.#input("[name=checking]:checked").value,
      tidy: this.#input("[name=tidy]").checked,
      helper: this.#input("[name=helper]").checked,
      timer: this.#input("[name=timer]").checked,
    };
    find(this.#table.root, ".play-timer").hidden = !this.settings.timer;
    this.#store.write(this.settings);
    this.#clearOutput();
    this.#table.act(() => {});
  }

  #open() {
    this.#clearOutput();
    this.#dialog.showModal();
  }

  #clearOutput() {
    find(this.#dialog, "textarea").hidden = true;
    find(this.#dialog, "output").textContent = "";
  }

  #picture() {
    return this.#table.player.picture(this.#input("[name=position]").checked);
  }

  /** @param {import("./engine.js").Player} player */
  #link(player) {
    const code = player.linkCode(this.#input("[name=position]").checked);
    return linkTo(this.#table.root.dataset.home ?? "", "play", code);
  }

  /** @param {(player: import("./engine.js").Player) => string} write */
  #copy(write) {
    const field = find(this.#dialog, "textarea", HTMLTextAreaElement);
    this.#attempt(() => offerText(field, write(this.#table.player)));
  }

  #send() {
    const { player } = this.#table;
    this.#attempt(() => navigator.share({ title: player.title(), url: this.#link(player) }).then(() => ""));
  }

  /** @param {() => Promise<string>} task Gives what to tell the reader. */
  async #attempt(task) {
    this.#clearOutput();
    const output = find(this.#dialog, "output");
    try {
      output.textContent = await task();
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!wasDismissed) output.textContent = `That did not work: ${messageOf(error)}.`;
    }
  }
}
