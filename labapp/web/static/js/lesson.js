// A lesson's Run buttons.
import { stopAsking } from "./lab-page.js";
import { complain } from "./server.js";

const lesson = document.getElementById("lesson");

function dress() {
  const ready = document.querySelector("lab-pane") && !document.querySelector("#set-up:not([hidden])");
  for (const button of lesson.querySelectorAll("[data-runs]")) button.disabled = !ready;
}

lesson.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("[data-runs]");
  if (!button || clicks > 1) return;
  const pane = document.querySelector("lab-pane");
  if (!pane.run(button.parentElement.querySelector("code").textContent.trimEnd())) return complain(lesson.dataset.busy);
  button.parentElement.classList.add("ran");
  pane.scrollIntoView({ block: "nearest" }); // on a phone, it is below the lesson
});
lesson.addEventListener("submit", stopAsking);
addEventListener("htmx:afterSettle", dress);
dress();
