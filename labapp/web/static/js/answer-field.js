// A field that is a view of one workspace file, so an answer can be given here or in the terminal.
import { complain, queue, readFile, saveFile } from "./server.js";

customElements.define("answer-field", class extends HTMLElement {
  #inTurn = queue();
  #version = "";
  unsaved = false;

  connectedCallback() {
    this.input = this.querySelector("input");
    this.input.oninput = () => (this.unsaved = true);
    this.input.onchange = () => this.save();
  }

  set running(running) {
    if (running === !this.input.disabled) return;
    if (running) this.refresh().then(() => (this.input.disabled = false));
    else this.input.disabled = true;
  }

  refresh() {
    return this.#inTurn(async () => {
      const file = await readFile(this.dataset.path);
      if (file.ok && !this.unsaved && file.version !== this.#version) this.#show(file);
    });
  }

  save() {
    return this.#inTurn(async () => {
      if (!this.unsaved) return true;
      const typed = this.input.value;
      const reply = await saveFile(this.dataset.path, `${typed}\n`, this.#version);
      this.#version = reply.version ?? this.#version; // after a clash, saving again is the learner's informed choice
      if (reply.ok) this.unsaved = this.input.value !== typed;
      else complain(reply.message);
      return reply.ok;
    });
  }

  #show({ text, version }) {
    this.#version = version;
    this.input.value = text.trim().replaceAll("\n", " ");
  }
});
