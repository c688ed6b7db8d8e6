// An exam's task list, flags, notepad and clock. The server keeps them all; this page only shows them.
import { askBeforeLeaving, saveAll, stopAsking, tick } from "./lab-page.js";
import { fill } from "./dom.js";
import { call, complain, queue } from "./server.js";

const WARN_SECONDS = 600;
const paper = document.getElementById("paper");
const [clock, credit, flag, notes, handIn] = ["clock", "credit", "flag", "notes", "hand-in"].map((id) => document.getElementById(id));
const tabs = [...paper.querySelectorAll(".task-list button")];
const inTurn = queue();
let showing = tabs.findIndex((tab) => tab.ariaCurrent === "true");
let savedNotes = notes.value;
let ends, typing;

function heard({ state, seconds, given_back: givenBack }) {
  if (state !== "running") {
    stopAsking(); // the exam is over, and nothing more can be saved
    location.reload();
  }
  ends = performance.now() + seconds * 1000; // not the date, which the learner's computer may have wrong
  credit.textContent = givenBack < 30 ? "" : fill(credit.dataset.text, { minutes: Math.round(givenBack / 60) });
  showTime();
}

function showTime() {
  const left = Math.max(Math.ceil((ends - performance.now()) / 1000), 0);
  clock.textContent = `${Math.floor(left / 3600)}:${[(left / 60) % 60, left % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}`;
  clock.classList.toggle("danger", left <= WARN_SECONDS);
  if (left > 0 && left <= 3) saveAll();
}

async function ask(method, path, body) {
  const reply = await inTurn(() => call(method, path, body, paper.dataset.url));
  if (reply.ok) heard(reply);
  else if (body) complain(reply.message);
  return reply.ok;
}

function show(index) {
  showing = index;
  tabs.forEach((tab, at) => {
    tab.ariaCurrent = at === index;
    document.getElementById(`task-${at + 1}`).hidden = at !== index;
  });
  flag.ariaPressed = tabs[index].classList.contains("flagged");
  paper.querySelector("[data-moves='-1']").disabled = index === 0;
  paper.querySelector("[data-moves='1']").disabled = index === tabs.length - 1;
}

function go(index) {
  show(index);
  paper.querySelector(".reading").scrollTop = 0;
  ask("PUT", "/notes", { showing: index + 1 });
  tick();
}

async function saveNotes() {
  const text = notes.value;
  if (text !== savedNotes && (await ask("PUT", "/notes", { notes: text }))) savedNotes = text;
}

tabs.forEach((tab, index) => (tab.onclick = () => go(index)));
for (const button of paper.querySelectorAll("[data-moves]")) button.onclick = () => go(showing + Number(button.dataset.moves));
flag.onclick = async () => {
  const tab = tabs[showing];
  const flagged = !tab.classList.contains("flagged");
  if (!(await ask("PUT", "/notes", { showing: showing + 1, flagged }))) return;
  tab.classList.toggle("flagged", flagged);
  show(showing);
};
notes.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(saveNotes, 500);
};
handIn.onsubmit = async (event) => {
  event.preventDefault();
  const flagged = tabs.flatMap((tab, at) => (tab.classList.contains("flagged") ? [at + 1] : []));
  const reminder = flagged.length ? `\n${fill(handIn.dataset.flagged, { numbers: flagged.join(", ") })}` : "";
  const warning = document.querySelector("lab-pane") ? "" : `\n${handIn.dataset.noLab}`;
  if (!confirm(handIn.dataset.question + reminder + warning)) return;
  await saveNotes();
  if (!warning && !(await saveAll())) return;
  stopAsking();
  handIn.submit();
};
askBeforeLeaving(() => notes.value !== savedNotes);

show(showing);
heard(JSON.parse(paper.dataset.clock));
setInterval(showTime, 250);
setInterval(() => saveNotes().then(() => ask("GET", "/clock")), 4000);
