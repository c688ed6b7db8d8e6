// Keeps the bar of a raised hand up to date on any page, so that the learner always sees who is there.
const headers = { "HX-Request": "true", Accept: "text/html", "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content };
const bar = () => document.getElementById("hand");

async function show(reply, form) {
  if (reply.status === 200) bar().outerHTML = await reply.text();
  else if (form && reply.status !== 204) form.closest("#hand, .ask").querySelector("[role=alert]").textContent = (await reply.json()).message;
  return reply.ok;
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.closest("#hand, .ask")) return;
  event.preventDefault();
  const reply = await fetch(form.action, { method: "POST", headers, body: new URLSearchParams(new FormData(form)) });
  if (!(await show(reply, form))) return;
  form.reset();
  form.closest("details")?.removeAttribute("open");
  bar().querySelector("button")?.focus();
});
const refresh = () => document.hidden || fetch(bar().dataset.polls, { headers }).then(show, () => {});
for (const kind of ["focus", "visibilitychange"]) addEventListener(kind, refresh); // it may have been raised in another tab
setInterval(() => bar().hidden || refresh(), 1500);
