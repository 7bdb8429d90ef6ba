// <ff-your-puzzle>: copy a Kakuro in, have it checked, and play it.
import { find } from "./dom.js";
import { FAILURES } from "./tasks.js";
import { loadEngine } from "./wasm.js";
import { Desk } from "./your-puzzle-desk.js";

class YourPuzzle extends HTMLElement {
  connectedCallback() {
    loadEngine("Copier").then(
      (engine) => {
        find(this, ".own-frame").inert = false;
        new Desk(this, engine);
        this.dataset.ready = "";
      },
      () => (find(this, ".own-notice").textContent = FAILURES.load),
    );
  }
}

customElements.define("ff-your-puzzle", YourPuzzle);
