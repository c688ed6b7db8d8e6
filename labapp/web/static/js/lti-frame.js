// Our page in an LMS's frame. What is picked in the other window comes back through the server.
const SHORTEST_MS = 2000;
const LONGEST_MS = 20_000;
const LAUNCH_LASTS_MS = 70 * 60_000;
let timer;

async function poll(address, began) {
  const reply = await fetch(`${address}?ready`).then((response) => response.json()).catch(() => ({}));
  const waited = Date.now() - began;
  clearTimeout(timer);
  if (reply.ready) location.replace(address);
  else if (waited < LAUNCH_LASTS_MS) timer = setTimeout(poll, Math.min(SHORTEST_MS + waited / 60, LONGEST_MS), address, began);
}

document.getElementById("send")?.submit();
document.getElementById("close")?.addEventListener("click", () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"));
document.getElementById("open")?.addEventListener("click", ({ currentTarget: { dataset } }) => {
  document.getElementById("used").hidden = false; // an LMS honours each launch once
  poll(dataset.polls, Date.now());
});
