// The diff for reviewing: loads a file's lines when they are needed, shows comments beneath their
// lines, and opens a form for a new one. A refresh leaves each file's `.lines` to this script.
import { restoreDrafts } from "./drafts.js";

const composers = new Set();
const near = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && load(target)),
  { rootMargin: "400px" },
);

async function load(button) {
  near.unobserve(button);
  if (button.disabled) return;
  button.disabled = true;
  delete button.dataset.whenNear;
  try {
    const response = await fetch(button.dataset.lines);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const loaded = page.getElementById("loaded");
    if (!loaded) throw new Error(page.querySelector("main")?.textContent.trim().split("\n")[0]);
    button.replaceWith(...loaded.children);
    placeComments();
  } catch ({ message }) {
    button.textContent = `These lines could not be loaded${message ? ` (${message})` : ""}. Try again`;
    button.disabled = false;
  }
}

// Returns the line that a row shows, as a comment names it.
function lineOf(row, { task, revision, since, path, old_path } = JSON.parse(row.closest(".lines").dataset.file)) {
  const removed = row.className === "removed", line = Number(row.cells[removed ? 0 : 1].textContent);
  return [task, revision, removed ? since : null, removed, removed ? old_path : path, line];
}

// Returns the cell beneath a row that holds its comments and its form.
function beneath(row) {
  if (row.nextElementSibling?.className === "thread") return row.nextElementSibling.cells[0];
  const thread = Object.assign(document.createElement("tr"), { className: "thread" });
  row.after(thread);
  return Object.assign(thread.insertCell(), { colSpan: 3 });
}

function tidy() {
  for (const thread of document.querySelectorAll("tr.thread")) if (!thread.cells[0].firstElementChild) thread.remove();
}

function placeComments() {
  const templates = [...document.querySelectorAll("template[data-at]")];
  const byLine = Map.groupBy(templates, ({ dataset }) => JSON.stringify(JSON.parse(dataset.at)));
  for (const card of document.querySelectorAll("[data-copy-of]")) if (!document.getElementById(card.dataset.copyOf)) card.remove();
  for (const lines of templates.length ? document.querySelectorAll(".lines") : []) {
    const file = JSON.parse(lines.dataset.file);
    for (const row of lines.querySelectorAll("tr:is(.added, .removed, .same)")) {
      for (const { id, content } of byLine.get(JSON.stringify(lineOf(row, file))) ?? []) {
        const cell = beneath(row);
        if (cell.querySelector(`[data-copy-of="${id}"]`)) continue;
        const card = document.importNode(content.firstElementChild, true);
        card.dataset.copyOf = id;
        cell.insertBefore(card, cell.querySelector(".composer"));
      }
    }
  }
  tidy();
}

function close(composer) {
  composers.delete(composer);
  composer.remove();
  tidy();
}

function compose(row) {
  const [task, revision, since, removed, path, line] = lineOf(row), at = `${path}:${line}`;
  const id = `comment-on-${encodeURIComponent([task, revision, since, removed, at])}`;
  for (const other of composers) if (!other.querySelector("textarea").value) close(other);
  if (!document.getElementById(id)) {
    const composer = document.importNode(document.getElementById("line-form").content.firstElementChild, true);
    const form = Object.assign(composer.querySelector("form"), { id });
    form.dataset.call = `POST /tasks/${task}/comments`;
    form.querySelector("[data-path]").value = JSON.stringify({ at, removed, revision, since });
    form.querySelector("span").textContent = `Comment on ${at}${removed ? " (removed)" : ""}`;
    composer.dataset.revision = revision;
    composer.ontoggle = () => composer.open || close(composer); // Sending and Cancel both fold it.
    composers.add(composer);
    beneath(row).append(composer);
    restoreDrafts();
  }
  document.getElementById(id).elements.text.focus();
}

// A comment that is being typed outlives its diff, and can still be sent for its own revision.
function rescue(focused) {
  for (const composer of composers) {
    if (composer.isConnected) continue;
    if (!composer.open || !composer.querySelector("textarea").value) composers.delete(composer);
    else {
      composer.querySelector("span").append(`, in revision ${composer.dataset.revision}`);
      document.getElementById("line-drafts")?.append(composer);
      if (composer.contains(focused)) focused.focus();
    }
  }
}

function catchUp() {
  for (const button of document.querySelectorAll("[data-when-near]")) near.observe(button);
  placeComments();
}

export function startReview() {
  if (!document.getElementById("line-form")) return;
  let focused;
  document.addEventListener("focusin", ({ target }) => (focused = target));
  document.addEventListener("refreshed", () => (rescue(focused), catchUp()));
  document.addEventListener("click", ({ target, pointerType }) => {
    const row = target.closest(".source tr:is(.added, .removed, .same)");
    if (target.dataset.lines) load(target);
    else if (target.matches(".file-list a")) document.getElementById(target.hash.slice(1)).open = true;
    else if (row && (target.closest("td") !== row.cells[2] || getSelection().isCollapsed)) {
      // A click on the code waits a moment, since it may be the start of a double click that selects.
      if (target.closest("td") !== row.cells[2] || pointerType === "touch") compose(row);
      else setTimeout(() => getSelection().isCollapsed && row.isConnected && compose(row), 250);
    }
  });
  catchUp();
}
