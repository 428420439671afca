// Wires the page up. Everything is delegated from the document, so a refresh rebinds nothing.
import { discardDraft, restoreDrafts, startDrafts } from "./drafts.js";
import { noteInput, submit } from "./forms.js";
import { followedAnAction, settleAfterLoading } from "./gestures.js";
import { keepFresh } from "./live.js";
import { startPickers } from "./pickers.js";
import { startReview } from "./review.js";
import { startSchedules } from "./schedules.js";

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.call) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => noteInput(target));

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target.matches("form textarea")) {
    const [only, other] = target.form.querySelectorAll("button:not([type=button])");
    if (!other) target.form.requestSubmit(only);
  }
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-discards]")) return;
  discardDraft(target.form);
  if (target.closest("dialog")) target.closest("dialog").close();
  else target.closest("details").open = false;
});

// A page that Back has kept in memory has missed events, and the drafts of the pages after it.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

function takeUp(type, act) {
  for (const event of early.events) if (event.type === type) act(event);
}

const dialog = document.querySelector("dialog");
dialog?.showModal();
dialog?.addEventListener("close", () => location.assign(dialog.dataset.back));

early.stop.abort();
settleAfterLoading();
startSchedules();
startReview();
startDrafts();
takeUp("input", ({ target }) => target.dispatchEvent(new Event("input", { bubbles: true })));
restoreDrafts();
keepFresh();
await startPickers();
takeUp("click", ({ target }) => target.click());
takeUp("submit", ({ target, submitter, time }) => followedAnAction(time) || submit(target, submitter));
