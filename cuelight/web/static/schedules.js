// The schedule editor: switches between kinds of trigger, and previews a cron expression.
import { call } from "./api.js";
import { showSentence } from "./faults.js";
import { inFull } from "./times.js";

async function preview(editor) {
  const asked = () => ({ cron: editor.querySelector("[data-cron]").value, tz: editor.querySelector("[data-zone]").value });
  const { cron, tz } = asked();
  let words, isFault = false;
  try {
    const times = await call("GET", `/cron?${new URLSearchParams({ cron, tz })}`);
    words = times.map(inFull).join("\n");
  } catch (error) {
    [words, isFault] = [error.message, true];
  }
  if (asked().cron !== cron || asked().tz !== tz) return;
  showSentence(Object.assign(editor.querySelector("output"), { className: isFault ? "fault" : "" }), words);
}

export function startSchedules() {
  document.addEventListener("input", ({ target }) => {
    if (target.matches("[data-cron], [data-zone]")) preview(target.closest(".schedule"));
    if (!target.matches("[data-kinds]")) return;
    for (const fields of target.closest(".kinds").querySelectorAll("[data-kind]")) {
      fields.disabled = fields.dataset.kind !== target.value;
    }
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.preset) return;
    const cron = target.closest(".schedule").querySelector("[data-cron]");
    cron.value = target.dataset.preset;
    cron.dispatchEvent(new Event("input", { bubbles: true }));
  });
  document.addEventListener("toggle", ({ target }) => target.querySelectorAll(".schedule").forEach(preview), true);
  document.addEventListener("refreshed", () => document.querySelectorAll(":is(details[open], dialog) .schedule").forEach(preview));
  document.querySelectorAll("dialog .schedule").forEach(preview);
}
