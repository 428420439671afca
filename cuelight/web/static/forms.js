// Sends a form with `data-call="METHOD /path"` to the API, as JSON. A control's dotted name or
// `data-path` is its place in the JSON, and its `data-type` says how its text is read.
import { call } from "./api.js";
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
// The revision that each editor showed when typing began. Until then, `data-base` is refreshed.
const bases = new WeakMap();
const OVERTAKEN = "It was changed while you were editing, and the page now shows that. Save again to replace it with yours.";

function merged(old, value) {
  if (Array.isArray(old) && Array.isArray(value)) return [...old, ...value];
  return old?.constructor === Object && value?.constructor === Object ? { ...old, ...value } : value;
}

function placed(old, [step, ...rest], value) {
  if (step === undefined) return merged(old, value);
  if (step === 0) return [placed(old?.[0], rest, value)];
  return { ...old, [step]: placed(old && Object.hasOwn(old, step) ? old[step] : undefined, rest, value) };
}

function bodyOf(form, submitter) {
  let body = form.dataset.base ? { base: Number(bases.get(form) ?? form.dataset.base) } : {};
  for (const control of form.querySelectorAll(":is([name], [data-path]):enabled")) {
    const { name, type, value, checked, dataset } = control;
    const isTick = type === "checkbox" && !dataset.type;
    const isPassedOver = ["radio", "checkbox"].includes(type) ? !checked : type === "submit" && control !== submitter;
    if (!isTick && (isPassedOver || value === "")) continue;
    const path = dataset.path ? JSON.parse(dataset.path) : name.split(".").map((step) => (step === "0" ? 0 : step));
    body = placed(body, path, isTick ? checked : (READERS[dataset.type] ?? String)(value));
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

function tell(form, words) {
  const toast = document.getElementById("toast");
  const place = form.querySelector(".fault") ?? toast;
  place.textContent = words;
  toast.hidden = place !== toast || !words;
  toast.onclick = () => (toast.hidden = true);
}

async function isOvertaken(form, base) {
  await refresh();
  if (Number(form.dataset.base) === base) return false;
  bases.set(form, form.dataset.base);
  return true;
}

export function noteInput({ form, checked, dataset }) {
  if (form?.dataset.base && !bases.has(form)) bases.set(form, form.dataset.base);
  if (dataset.enables) document.getElementById(dataset.enables).disabled = !checked;
}

export async function submit(form, submitter) {
  const { call: target, confirm: question, then } = form.dataset;
  if (form.ariaBusy || isSettling(form) || (question && !confirm(question))) return;
  // The idempotency key is kept after a broken connection, so that a retry does nothing twice.
  if (!keys.has(form)) keys.set(form, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  form.ariaBusy = "true";
  tell(form, "");
  let body, isLeaving;
  try {
    const [method, path] = target.split(" ");
    body = bodyOf(form, submitter);
    const address = filled(path, body, (name) => delete body[name]);
    const reply = await call(method, address, body, { "Idempotency-Key": keys.get(form) });
    keys.delete(form);
    noteAction(form);
    if (then) {
      isLeaving = true;
      addEventListener("pagehide", () => (noteAction(form), (form.ariaBusy = null)), { once: true });
      return location.assign(filled(then, reply));
    }
    if (reply?.secret) {
      document.getElementById("secret").textContent = `Its secret, which is not shown again: ${reply.secret}`;
    }
    if (!form.querySelector("[data-kinds]")) form.reset();
    form.closest("details")?.removeAttribute("open");
    await refresh();
  } catch (error) {
    if (!error.mayHaveArrived) keys.delete(form);
    if (error.code === "conflict" && form.dataset.base && (await isOvertaken(form, body.base))) return tell(form, OVERTAKEN);
    tell(form, error instanceof SyntaxError ? `That is not JSON: ${error.message}` : error.message);
  } finally {
    if (!isLeaving) form.ariaBusy = null;
  }
}
