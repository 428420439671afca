// Sends a form with `data-call="METHOD /path"` to the API, as JSON. A control's dotted name or
// `data-path` is its place in the JSON, and its `data-type` says how its text is read. A
// fieldset with `data-item` is one item of the list at that name, unless its first control is empty.
import { call } from "./api.js";
import { baseOf, rebase, sending } from "./drafts.js";
import { tell } from "./faults.js";
import { isSettling, noteAction } from "./gestures.js";
import { refresh } from "./live.js";

// A JavaScript number would round a long integer, so that is passed on as its digits.
function exact(value, text) {
  const isRounded = typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(text);
  return isRounded ? JSON.rawJSON(BigInt(text)) : value;
}

const READERS = {
  json: (text) => JSON.parse(text, (_, value, context) => exact(value, context?.source)),
  each: (text) => [READERS.json(text)],
  number: (text) => exact(Number(text), text),
  lines: (text) => text.split("\n").filter((line) => line.trim()),
};
const keys = new WeakMap();
const secrets = new Map();
const OVERTAKEN = "This was changed while you were editing, and the page now shows the newer version. Save again to replace it with yours.";

function merged(old, value) {
  if (Array.isArray(old) && Array.isArray(value)) return [...old, ...value];
  if (![old, value].every((each) => each instanceof Object && !Array.isArray(each))) return value;
  return Object.entries(value).reduce((whole, [name, part]) => placed(whole, [name], part), old);
}

function placed(old, [step, ...rest], value) {
  if (step === undefined) return merged(old, value);
  if (step === 0) return [placed(old?.[0], rest, value)];
  return { ...old, [step]: placed(old && Object.hasOwn(old, step) ? old[step] : undefined, rest, value) };
}

function steps(name) {
  return name.split(".").map((step) => (step === "0" ? 0 : step));
}

function read({ value, defaultValue, dataset }) {
  // `data-was` has a stored value as JSON, so that it keeps its type while its text is not edited.
  return dataset.was && value === defaultValue ? READERS.json(dataset.was) : (READERS[dataset.type] ?? String)(value);
}

function gathered(within, submitter) {
  let body = {};
  for (const control of within.querySelectorAll(":is([name], [data-path]):enabled")) {
    if (control.closest("[data-item], form") !== within) continue;
    const { name, type, value, checked, dataset } = control;
    const isTick = type === "checkbox" && !dataset.type;
    const isPassedOver = ["radio", "checkbox"].includes(type) ? !checked : type === "submit" && control !== submitter;
    if (!isTick && (isPassedOver || value === "")) continue;
    if (value === '""' && type === "checkbox" && name in body) continue; // Typed text goes first.
    body = placed(body, dataset.path ? JSON.parse(dataset.path) : steps(name), isTick ? checked : read(control));
  }
  return body;
}

function bodyOf(form, submitter) {
  let body = { ...(form.dataset.base && { base: baseOf(form) }), ...gathered(form, submitter) };
  for (const item of form.querySelectorAll("[data-item]")) {
    if (item.elements[0].value) body = placed(body, steps(item.dataset.item), [gathered(item)]);
  }
  return body;
}

function filled(address, values, onUse = () => {}) {
  return address.replace(/\{(\w+)\}/g, (_, name) => {
    const text = encodeURIComponent(values[name]);
    onUse(name);
    return text;
  });
}

// Shows each new secret in its trigger's card or, until the page has that, below all the cards.
function showSecrets() {
  const spare = document.getElementById("secret");
  if (spare) spare.textContent = "";
  for (const [trigger, secret] of secrets) {
    const place = document.getElementById(`secret-${trigger}`) ?? spare;
    if (place) place.textContent = `The secret of ${trigger}, which is not shown again: ${secret}`;
    if (place !== spare) secrets.delete(trigger);
  }
}
document.addEventListener("refreshed", showSecrets);

export function noteInput({ checked, dataset }) {
  if (dataset.enables) document.getElementById(dataset.enables).disabled = !checked;
}

async function send(form, submitter) {
  const [method, path] = form.dataset.call.split(" "), body = bodyOf(form, submitter);
  const address = filled(path, body, (name) => delete body[name]);
  // The idempotency key is kept after a broken connection, so that a retry does nothing twice.
  if (!keys.has(form)) keys.set(form, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  try {
    const reply = await call(method, address, body, { "Idempotency-Key": keys.get(form) });
    keys.delete(form);
    return reply;
  } catch (error) {
    if (!error.mayHaveArrived) keys.delete(form);
    if (error.code !== "conflict" || !form.dataset.base) throw error;
    await refresh();
    if (Number(form.dataset.base) === body.base) throw error;
    // The new revision may have changed nothing that this editor has, such as another trigger.
    if (baseOf(form) !== body.base) return send(form, submitter);
    rebase(form);
    throw new Error(OVERTAKEN);
  }
}

export async function submit(form, submitter) {
  const { confirm: question, then } = form.dataset;
  if (form.ariaBusy || isSettling(form) || (question && !confirm(question))) return;
  form.ariaBusy = "true";
  tell(form, "");
  let isLeaving;
  try {
    const forget = sending(form);
    const reply = await send(form, submitter);
    const isAllSent = forget();
    noteAction(form);
    if (then) {
      isLeaving = true;
      addEventListener("pagehide", () => (noteAction(form), (form.ariaBusy = null)), { once: true });
      return location.assign(filled(then, reply));
    }
    if (reply?.secret) secrets.set(reply.id, reply.secret), showSecrets();
    if (isAllSent && !form.querySelector("[data-kinds]")) form.reset();
    if (isAllSent) form.closest("details:not(.file)")?.removeAttribute("open");
    await refresh();
  } catch (error) {
    tell(form, error instanceof SyntaxError ? `That is not JSON: ${error.message}` : error.message, error.mayHaveArrived);
  } finally {
    if (!isLeaving) form.ariaBusy = null;
  }
}
