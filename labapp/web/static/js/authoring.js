// The editor of a draft, beside its preview. Every action waits until what was typed has been saved.
import "./file-editor.js";
import "./pane-splitter.js";
import { call, complain } from "./server.js";

const editor = document.querySelector("file-editor");
const preview = document.getElementById("preview");
const seed = document.getElementById("seed");
const redraw = () => htmx.trigger(preview, "redraw");

const actions = {
  async prove() {
    const reply = await call("POST", "/prove");
    if (!reply.ok) complain(reply.message);
  },
  async erase({ question }) {
    if (!editor.path || !confirm(`${question}\n${editor.path}`)) return;
    const reply = await call("DELETE", `/file?${new URLSearchParams({ path: editor.path })}`);
    if (reply.ok) location.reload();
    else complain(reply.message);
  },
  reseed() {
    seed.value = Number(seed.value) + 1;
  },
  visit: ({ file, line }) => editor.open(file, { line: Number(line) }),
};

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-does]");
  if (!button || !(await editor.save())) return;
  await actions[button.dataset.does](button.dataset);
  redraw();
});
addEventListener("submit", async (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (await editor.save()) event.target.submit();
});
addEventListener("beforeunload", (event) => editor.unsaved && event.preventDefault());
editor.addEventListener("written", redraw);

setInterval(() => {
  if (document.hidden) return;
  editor.refresh();
  if (preview.querySelector("[data-proving]")) redraw();
}, 1500);
editor.activate();
