// The tabs of a running lab: its terminals, and the editor.
import { element, fill } from "./dom.js";
import { call } from "./server.js";
import { Shell } from "./shell.js";

const MAX_TERMINALS = 8;

customElements.define("lab-pane", class extends HTMLElement {
  /** By tab: a Shell, or the editor. Each has `activate` and `focus`. */
  #parts = new Map();
  #selected;

  connectedCallback() {
    const editorTab = this.querySelector("#tab-editor");
    this.#parts.set(editorTab, this.querySelector("file-editor"));
    editorTab.onclick = () => this.#select(editorTab);
    this.querySelector("[role=tablist]").onkeydown = (event) => this.#arrow(event);
    this.#button("add").onclick = () => this.#select(this.#add());
    this.#button("close").onclick = () => this.#close(this.#selected);
    // The panel's last poll can come back after Stop has replaced this lab pane.
    this.addEventListener("htmx:beforeOnLoad", (event) => this.isConnected || event.preventDefault());
    this.addEventListener("click", ({ target }) => target.id === "offer-reset" && this.querySelector(".bar [hx-post*='/lab/reset']").click());
    const numbers = (this.dataset.terminals || "1").split(" ").map(Number);
    const { top, bottom } = this.querySelector(".panes").getBoundingClientRect();
    const inView = top >= 0 && bottom <= innerHeight; // on a phone, the lab pane is below the task
    this.#select(numbers.map((number) => this.#add(number))[0], { focus: inView && document.activeElement === document.body });
  }

  disconnectedCallback() {
    for (const shell of this.#shells) shell.dispose();
  }

  /** In the terminal that is shown, or else the first. False if it cannot take a command now. */
  run(command) {
    if (!(this.#parts.get(this.#selected) instanceof Shell)) this.#select(this.#tabs[0], { focus: false });
    return this.#parts.get(this.#selected).run(command);
  }

  get #shells() {
    return [...this.#parts.values()].filter((part) => part instanceof Shell);
  }

  get #tabs() {
    return [...this.querySelectorAll("[role=tab]")];
  }

  #button(does) {
    return this.querySelector(`[data-does=${does}]`);
  }

  #add(number = 1) {
    while (this.#shells.some((shell) => shell.number === number)) number++;
    const tab = element("button", { role: "tab", type: "button", id: `tab-${number}`, "aria-controls": `pane-${number}` });
    const pane = element("div", { role: "tabpanel", id: `pane-${number}`, "aria-labelledby": tab.id, class: "terminal-pane", hidden: "" });
    tab.textContent = fill(this.dataset.tab, { number });
    tab.onclick = () => this.#select(tab);
    this.querySelector("#tab-editor").before(tab);
    this.querySelector(".panes").append(pane);
    this.#parts.set(tab, new Shell(number, pane, this.dataset, () => this.#remove(tab)));
    return tab;
  }

  async #close(tab) {
    if ((await call("DELETE", `/terminals/${this.#parts.get(tab).number}`)).ok) this.#remove(tab);
  }

  #remove(tab) {
    if (!this.#parts.has(tab)) return;
    const before = this.#tabs[this.#tabs.indexOf(tab) - 1];
    this.#parts.get(tab).dispose();
    this.#parts.delete(tab);
    tab.remove();
    const next = this.#shells.length ? (before ?? this.#tabs[0]) : this.#add();
    this.#select(tab === this.#selected ? next : this.#selected, { focus: tab === this.#selected });
  }

  #select(chosen, { focus = true } = {}) {
    this.#selected = chosen;
    for (const tab of this.#tabs) {
      tab.ariaSelected = tab === chosen;
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    const part = this.#parts.get(chosen);
    this.#button("add").disabled = this.#shells.length >= MAX_TERMINALS;
    this.#button("close").disabled = !(part instanceof Shell);
    Promise.resolve(part.activate()).then(() => focus && chosen === this.#selected && part.focus());
  }

  #arrow(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const tab = this.#tabs.at((this.#tabs.indexOf(this.#selected) + step) % this.#tabs.length);
    this.#select(tab, { focus: false });
    tab.focus();
  }
});
