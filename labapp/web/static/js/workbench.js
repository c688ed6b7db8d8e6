// Ties the workbench's parts together: the Check button and the polling clock.
import "./answer-field.js";
import "./file-editor.js";
import "./lab-desk.js";
import "./pane-splitter.js";

const check = document.getElementById("check");
const all = (selector) => [...document.querySelectorAll(selector)];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function tick() {
  if (document.hidden) return; // so that an abandoned tab lets its lab's lease lapse
  for (const part of all("#cluster, #desk.idle")) htmx.trigger(part, "tick");
  if (document.querySelector("lab-desk")) for (const part of all("answer-field, file-editor")) part.refresh();
}

async function saveAll() {
  return (await Promise.all(all("answer-field, file-editor").map((part) => part.save()))).every(Boolean);
}

function dress() {
  const running = Boolean(document.querySelector("lab-desk"));
  check.disabled = !running;
  for (const field of all("answer-field")) field.running = running;
  for (const time of all("time:empty")) {
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  }
}

function showVerdict(outcome) {
  const first = outcome === "passed" ? document.querySelector(".solved") : document.querySelector(".checks :is(.failed, .errored)");
  first?.closest(".step").scrollIntoView({ behavior: calm.matches ? "auto" : "smooth", block: outcome === "passed" ? "start" : "nearest" });
}

check.addEventListener("click", async () => {
  if (await saveAll()) htmx.trigger(check, "saved");
});
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  check.click();
}, { capture: true });
addEventListener("beforeunload", (event) => {
  if (all("answer-field, file-editor").some((part) => part.unsaved)) event.preventDefault();
});

addEventListener("htmx:beforeSwap", ({ detail }) => {
  const selection = getSelection(); // the learner may be copying a pod's name
  if (detail.target.id === "cluster" && !selection.isCollapsed && detail.target.contains(selection.anchorNode)) detail.shouldSwap = false;
});
addEventListener("htmx:afterSettle", ({ target }) => {
  dress();
  if (target.id === "score" && target.dataset.outcome) showVerdict(target.dataset.outcome);
});

document.addEventListener("visibilitychange", tick);
setInterval(tick, 1500);
dress();
