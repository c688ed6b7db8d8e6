// What every page with a lab has: the lab pane, the polling clock, and care for what is not saved yet.
import "./answer-field.js";
import "./file-editor.js";
import "./lab-pane.js";
import "./pane-splitter.js";

const all = (selector) => [...document.querySelectorAll(selector)];

export function tick() {
  if (document.hidden) return; // so that an abandoned tab lets its lab's lease lapse
  for (const part of all("#cluster, #lab.idle")) htmx.trigger(part, "tick");
  if (!document.querySelector("lab-pane")) return;
  for (const part of all("answer-field, file-editor")) if (!part.closest("article[hidden]")) part.refresh();
}

export async function saveAll() {
  return (await Promise.all(all("answer-field, file-editor").map((part) => part.save()))).every(Boolean);
}

function dress() {
  for (const field of all("answer-field")) field.running = Boolean(document.querySelector("lab-pane"));
}

const asking = new AbortController();

/** The browser asks before it leaves the page, for as long as `hasReason` says so. */
export function askBeforeLeaving(hasReason) {
  addEventListener("beforeunload", (event) => hasReason() && event.preventDefault(), { signal: asking.signal });
}

export function stopAsking() {
  asking.abort();
}

askBeforeLeaving(() => all("answer-field, file-editor").some((part) => part.unsaved));
askBeforeLeaving(() => document.querySelector("lab-pane")); // Ctrl+W, a shell's "delete word", closes the tab
addEventListener("click", ({ target }) => target.closest("a[data-keeps-lab]") && stopAsking());
addEventListener("submit", ({ target }) => target.action.endsWith("/rounds") && stopAsking()); // the server asks
addEventListener("htmx:beforeSwap", ({ detail }) => {
  const selection = getSelection(); // the learner may be copying a pod's name
  if (detail.target.id === "cluster" && !selection.isCollapsed && detail.target.contains(selection.anchorNode)) detail.shouldSwap = false;
});
addEventListener("htmx:afterSettle", dress);

document.addEventListener("visibilitychange", tick);
setInterval(tick, 2000);
dress();
