// Wires the page up. Everything is delegated from the document, so a refresh rebinds nothing.
import { noteInput, submit } from "./forms.js";
import { settleAfterLoading } from "./gestures.js";
import { keepFresh } from "./live.js";
import { startPickers } from "./pickers.js";
import { startSchedules } from "./schedules.js";

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.call) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => noteInput(target));

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target.matches("textarea")) {
    const [only, other] = target.form.querySelectorAll("button:not([type=button])");
    if (!other) target.form.requestSubmit(only);
  }
});

const dialog = document.querySelector("dialog");
dialog?.showModal();
dialog?.addEventListener("close", () => location.assign(dialog.dataset.back));

settleAfterLoading();
startPickers();
startSchedules();
keepFresh();
