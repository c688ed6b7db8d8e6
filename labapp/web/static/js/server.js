// Talking to the server about this lab or draft, and telling the learner when that fails.

const workbench = document.getElementById("workbench");
const toast = document.getElementById("toast");
let hiding;

export const base = workbench.dataset.url;
const csrfToken = document.querySelector("meta[name=csrf-token]").content;
export const offline = workbench.dataset.offline;

export function complain(text) {
  toast.textContent = text;
  toast.hidden = false;
  clearTimeout(hiding);
  hiding = setTimeout(() => (toast.hidden = true), 6000);
}

addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken));
addEventListener("htmx:sendError", () => complain(offline));
addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  complain(xhr.getResponseHeader("Content-Type") === "application/json" ? JSON.parse(xhr.responseText).message : offline);
});

/** Never throws: a failure is a reply with `ok` false and a `message`. */
export async function call(method, path, body, under = base) {
  const headers = { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": csrfToken };
  try {
    const response = await fetch(under + path, { method, headers, body: body && JSON.stringify(body) });
    return { ...(await response.json()), ok: response.ok, clash: response.status === 409 };
  } catch {
    return { ok: false, message: offline };
  }
}

export const readFile = (path) => call("GET", `/file?${new URLSearchParams({ path })}`);
export const saveFile = (path, text, version) => call("PUT", `/file?${new URLSearchParams({ path })}`, { text, version });

/** Runs async jobs one after another, so that a slow read cannot undo a later save. */
export function queue() {
  let last = Promise.resolve();
  return (job) => (last = last.then(job, job));
}
