// When a startup probe kills a container, for both extremes of the kubelet's timer.
import { fill, shape } from "./dom.js";

const LEFT = 112;
const WIDTH = 596;
const seconds = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "second", unitDisplay: "narrow" });

customElements.define("probe-timeline", class extends HTMLElement {
  connectedCallback() {
    this.addEventListener("input", () => this.draw());
    this.draw();
  }

  draw() {
    const values = Object.fromEntries([...this.querySelectorAll("input")].map((input) => [input.name, input.valueAsNumber]));
    for (const shown of this.querySelectorAll("[data-shows]")) shown.textContent = values[shown.dataset.shows];
    const { start, delay, period, failures } = values;
    const earliest = delay + (failures - 1) * period;
    const latest = earliest + period;
    const span = Math.ceil((Math.max(start, latest) + period + 1) / 30) * 30;
    const x = (seconds) => LEFT + (seconds / span) * WIDTH;

    const probes = (first, y) => {
      const marks = [shape("line", { class: "line", x1: LEFT, x2: x(span), y1: y, y2: y })];
      for (let count = 1, at = first; count <= failures; count++, at += period) {
        const passes = at >= start;
        const last = passes || count === failures;
        marks.push(shape("circle", { class: `${last ? "solid" : ""} ${passes ? "good" : "bad"}`, cx: x(at), cy: y, r: last ? 8 : 4.5 }));
        if (last) return [...marks, shape("text", { class: "strong", x: x(at) + 11, y: y - 7 }, `${passes ? "✓" : "✕"} ${seconds.format(at)}`)];
      }
    };
    const ticks = [0, 1, 2, 3, 4, 5, 6].map((n) => (n * span) / 6);
    this.querySelector("g").replaceChildren(
      shape("rect", { class: "wait", x: LEFT, y: 18, width: x(start) - LEFT, height: 24, rx: 4 }),
      shape("rect", { class: "good", x: x(start), y: 18, width: x(span) - x(start), height: 24, rx: 4 }),
      shape("line", { class: "line dashed", x1: x(start), x2: x(start), y1: 42, y2: 136 }),
      ...probes(delay, 73),
      ...probes(delay + period, 109),
      ...ticks.map((at) => shape("text", { class: "note", x: x(at), y: 154, "text-anchor": "middle" }, `${seconds.format(at)}`)),
    );
    const verdict = this.querySelector("output");
    verdict.className = start <= earliest ? "safe" : start <= latest ? "risky" : "fatal";
    verdict.textContent = fill(this.dataset[verdict.className], { start, earliest, latest });
  }
});
