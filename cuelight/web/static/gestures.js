// Makes one gesture one action. A double tap's second half lands on whatever has taken the button's
// place by then, so a button takes no tap just after an action, or just after it has changed.
const SETTLE = 600;
const ACTED_AT = "cuelight-acted-at";

const timers = new WeakMap();

export function isSettling(element) {
  return element.hasAttribute("data-settling");
}

function settle(element, milliseconds = SETTLE) {
  element.setAttribute("data-settling", "");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.removeAttribute("data-settling"), milliseconds));
}

// Ignores taps for a moment. The time is stored, since the action may lead to another page.
export function noteAction(form) {
  sessionStorage.setItem(ACTED_AT, Date.now());
  settle(form);
  settle(document.body);
}

export function settleAfterLoading() {
  const left = Number(sessionStorage.getItem(ACTED_AT)) + SETTLE - Date.now();
  if (left > 0) settle(document.body, Math.min(left, SETTLE));
}

export function followedAnAction(time) {
  return time < Number(sessionStorage.getItem(ACTED_AT)) + SETTLE;
}

function actions() {
  const forms = [...document.querySelectorAll("form[data-call]")];
  const fixed = (form) => [...form.querySelectorAll("[data-path='[]']")].map(({ value }) => value);
  return new Map(forms.map((form) => [form, [form.dataset.call, ...fixed(form)].join()]));
}

export function whileChanging(change) {
  const before = actions();
  change();
  const after = actions();
  const hasOneGone = [...before.keys()].some((form) => !after.has(form));
  for (const [form, action] of after) if (hasOneGone || before.get(form) !== action) settle(form);
}
