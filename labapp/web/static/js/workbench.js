// The workbench's Check button.
import { saveAll } from "./lab-page.js";

const check = document.getElementById("check");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let asked = false;

function dress() {
  check.disabled = !document.querySelector("lab-pane") || Boolean(document.querySelector("#set-up:not([hidden])"));
}

function showVerdict(outcome) {
  const first = outcome === "passed" ? document.querySelector(".solved") : document.querySelector(".checks :is(.failed, .errored)");
  first?.closest(".step").scrollIntoView({ behavior: calm.matches ? "auto" : "smooth", block: outcome === "passed" ? "start" : "nearest" });
}

check.addEventListener("click", async ({ detail: clicks }) => {
  if (clicks > 1) return; // a quick Check is over before the second click, which would be another attempt
  asked = true;
  if (await saveAll()) htmx.trigger(check, "saved");
});
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) check.click();
}, { capture: true });
addEventListener("htmx:afterSettle", ({ target }) => {
  dress();
  if (target.id === "lab") htmx.trigger("#new-lab", "changed-lab"); // ticks from another cluster would mislead
  if (target.id === "score" && target.dataset.outcome && asked) showVerdict(target.dataset.outcome);
  if (target.id === "score" && target.dataset.outcome) asked = false;
});
dress();
