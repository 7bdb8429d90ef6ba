// <ff-workshop>: the layout checker and the hidden-answer builder. This shell is all that an
// article loads until the widget is used.
import { linkedCode } from "./share-link.js";
import { startOnUse } from "./startup.js";
import { Store } from "./store.js";

class Workshop extends HTMLElement {
  connectedCallback() {
    const { tool = "", save } = this.dataset;
    const store = new Store(save ? `draft:${tool}:${save}` : `draft:${tool}`);
    const start = startOnUse(this, "Designer", ".workshop-unsaved", async (loading) => {
      const [{ Bench }, engine] = await Promise.all([import("./workshop-bench.js"), loading]);
      return new Bench(this, engine, store);
    });
    const openLink = () => {
      const code = linkedCode(tool);
      if (code === undefined || this !== document.querySelector(`ff-workshop[data-tool=${tool}]`)) return;
      start().then((bench) => bench.openLink(code), () => {});
    };
    addEventListener("hashchange", openLink);
    if (!save || store.exists) start().catch(() => {});
    openLink();
  }
}

customElements.define("ff-workshop", Workshop);
