// Small comforts for plain forms. Not a module, so that no click comes before it.
addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, { capture: true });

addEventListener("focusin", ({ target }) => target.matches("input[readonly]") && target.select());

addEventListener("DOMContentLoaded", () => {
  for (const field of document.querySelectorAll("[data-guess-zone]")) field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
});
