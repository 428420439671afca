// Keeps what is typed into any form with `data-call` until it is sent or discarded. A draft is
// stored for this tab, and put back whenever its form is on the page. While the form is not, the
// text is shown above the page. A form is known by its call and its id, or that of its <details>.
const PREFIX = "cuelight-draft ";
const CONTROLS = "textarea, select, input:not([type=hidden])";

// Each draft has `values` by control, the `texts` among them, and the `address` where it was typed.
// An editor's also has the `base` revision, and what the editor `showed` at that revision.
const drafts = new Map(
  Object.entries(sessionStorage)
    .filter(([name]) => name.startsWith(PREFIX))
    .map(([name, json]) => [name.slice(PREFIX.length), JSON.parse(json)]),
);
const seen = new WeakSet();
let isRestoring = false;

const keyOf = (form) => `${form.dataset.call} ${form.getAttribute("id") ?? form.closest("details")?.id ?? ""}`;
const isTick = ({ type }) => type === "checkbox" || type === "radio";
const isText = ({ type }) => ["textarea", "text", "number"].includes(type);
const valueOf = (control) => (isTick(control) ? control.checked : control.value);

function defaultOf(control) {
  if (!control.options) return isTick(control) ? control.defaultChecked : control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value;
}

function controlsOf(form) {
  const counts = new Map();
  return [...form.querySelectorAll(CONTROLS)].map((control) => {
    const name = control.dataset.path ?? control.name;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [`${name} ${counts.get(name)}`, control];
  });
}

function showing(form) {
  return JSON.stringify([...form.querySelectorAll("textarea, select, input")].map(defaultOf));
}

function store(key, draft) {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  sessionStorage.removeItem(PREFIX + key);
  try {
    if (draft) sessionStorage.setItem(PREFIX + key, JSON.stringify(draft));
  } catch {
    draft.isUnstored = true; // The tab's storage is full, so leaving the page asks first.
  }
}

function note({ target }) {
  const form = target.form;
  if (isRestoring || !form?.dataset.call) return;
  form.autocomplete = "off"; // Or Back would bring the text back without its base.
  const { base, showed, values: before } = drafts.get(keyOf(form)) ?? { base: form.dataset.base, values: {} };
  const isTouched = ([name, control]) => control === target || name in before || valueOf(control) !== defaultOf(control);
  const touched = controlsOf(form).filter(isTouched);
  const typed = touched.map(([, control]) => control).filter((each) => isText(each) && each.value.trim() && each.value !== each.defaultValue);
  store(keyOf(form), {
    base,
    showed: base && (showed ?? showing(form)),
    values: Object.fromEntries(touched.map(([name, control]) => [name, valueOf(control)])),
    texts: typed.map((control) => [control.labels[0]?.firstChild.textContent.trim(), control.value]),
    address: location.pathname + location.search,
  });
  seen.add(form);
}

function restore(form, { values }) {
  const differs = ([name, control]) => name in values && values[name] !== defaultOf(control);
  const changed = controlsOf(form).filter(differs);
  if (!changed.length) return store(keyOf(form), null);
  form.autocomplete = "off";
  isRestoring = true;
  for (const [name, control] of changed) {
    control[isTick(control) ? "checked" : "value"] = values[name];
    for (let fold = control; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }
  for (const [, control] of changed) control.dispatchEvent(new Event("input", { bubbles: true }));
  isRestoring = false;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function card([key, { texts, address }]) {
  const discard = element("button", { type: "button", onclick: () => (store(key, null), restoreDrafts()) }, "Discard this text");
  const isElsewhere = address !== location.pathname + location.search;
  const back = isElsewhere ? [element("a", { className: "button", href: address }, "Continue editing")] : [];
  return element(
    "section",
    { className: "card unsent", ariaLabel: "Not sent" },
    element("p", {}, element("strong", {}, "Not sent. "), isElsewhere ? "What you typed is kept." : "The form is no longer on this page. What you typed is kept below."),
    ...texts.map(([label, value]) => element("label", { className: "field" }, label ?? "", element("textarea", { value, readOnly: true, rows: 2 }))),
    element("div", { className: "actions" }, ...back, discard),
  );
}

// Puts drafts into the forms that are new, and shows those whose forms have gone from this page.
export function restoreDrafts() {
  const present = new Set();
  for (const form of document.querySelectorAll("form[data-call]")) {
    const key = keyOf(form), draft = drafts.get(key);
    if (draft && !seen.has(form)) restore(form, draft);
    seen.add(form);
    if (!form.closest("[hidden]")) present.add(key);
  }
  const isStranded = ([key, { texts, address }]) => !present.has(key) && texts.length && address.split("?")[0] === location.pathname;
  const stranded = [...drafts].filter(isStranded), tray = document.getElementById("unsent");
  const listed = JSON.stringify(stranded.map(([key]) => key));
  if (tray.dataset.listed !== listed) tray.replaceChildren(...stranded.map(card));
  tray.dataset.listed = listed;
}

// Returns the revision that an editor's text is based on. That is the present one, unless what the
// editor shows has been changed by someone else since typing began.
export function baseOf(form) {
  const draft = drafts.get(keyOf(form));
  return Number(!draft?.base || draft.showed === showing(form) ? form.dataset.base : draft.base);
}

// Bases a draft on the present revision, once the user has been told of the conflict.
export function rebase(form) {
  const draft = drafts.get(keyOf(form));
  if (draft) store(keyOf(form), { ...draft, base: form.dataset.base, showed: showing(form) });
}

// Call this as a form is sent, and its result once that has succeeded. The result forgets the draft
// and returns true, unless more has been typed meanwhile.
export function sending(form) {
  const key = keyOf(form), typed = () => JSON.stringify(drafts.get(key)?.values), sent = typed();
  return () => typed() === sent && (store(key, null), true);
}

// Returns the ids of the forms for which typed text is kept.
export function formsWithText() {
  return [...drafts].filter(([, { texts }]) => texts.length).map(([key]) => key.split(" ").at(-1));
}

export function discardDraft(form) {
  store(keyOf(form), null);
  form.reset();
}

export function startDrafts() {
  document.addEventListener("input", note);
  document.addEventListener("refreshed", restoreDrafts);
  addEventListener("beforeunload", (event) => [...drafts.values()].some((draft) => draft.isUnstored) && event.preventDefault());
}
