// Our page in an LMS's frame. What is picked in the other window comes back through the server.
const POLL_MS = 2000;
const POLLS = 450;
let polling;

document.getElementById("send")?.submit();
document.getElementById("close")?.addEventListener("click", () => (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"));
document.getElementById("open")?.addEventListener("click", ({ currentTarget: { dataset } }) => {
  let left = POLLS;
  document.getElementById("used").hidden = false; // an LMS honours each launch once
  clearInterval(polling);
  polling = setInterval(async () => {
    const reply = await fetch(`${dataset.polls}?ready`).then((response) => response.json()).catch(() => ({}));
    if (reply.ready || --left <= 0) clearInterval(polling);
    if (reply.ready) location.replace(dataset.polls);
  }, POLL_MS);
});
