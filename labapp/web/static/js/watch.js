// An instructor's view of a learner's terminals.
import { Shell } from "./shell.js";

const lab = document.querySelector(".watched");
for (const pane of lab?.querySelectorAll(".terminal-pane") ?? []) {
  new Shell(Number(pane.dataset.number), pane, lab.dataset, () => {}).activate();
}
