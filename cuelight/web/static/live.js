// Keeps the page current. After an event that it watches, the page is fetched again and only what
// differs is changed, so focus, scrolling and half-written text stay as they are.
import { whileChanging } from "./gestures.js";
import { localize } from "./times.js";

const REFRESH_DELAY = 400;
const POLL_OUT_OF_SIGHT = 10_000;
// The reader or a script sets these attributes, so a refresh leaves them alone.
const OWN_ATTRIBUTES = ["open", "style", "aria-busy", "data-settling", "autocomplete"];

let cursor = document.body.dataset.cursor;
let stream, timer, newest, due = Infinity, latest = 0;
const scrolledUp = new WeakSet();

function isSame(old, fresh) {
  // A button that does something else now must not inherit a click that was meant for the old one.
  const identity = (node) => [node.nodeName, node.getAttribute?.("id"), node.dataset?.call].join();
  return identity(old) === identity(fresh);
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.matches("[data-keep]")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (OWN_ATTRIBUTES.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  // Moving an element would take its focus away, so text is not matched but written afresh.
  const wanted = [...fresh.childNodes];
  const unclaimed = [...old.children];
  const kept = wanted.map((child) => {
    const index = unclaimed.findIndex((element) => isSame(element, child));
    return index < 0 ? null : unclaimed.splice(index, 1)[0];
  });
  for (const node of [...old.childNodes]) if (!kept.includes(node)) node.remove();
  let next = old.firstChild;
  wanted.forEach((child, index) => {
    if (kept[index] && kept[index] === next) next = next.nextSibling;
    else old.insertBefore(kept[index] ?? child, next);
    if (kept[index]) morph(kept[index], child);
  });
}

// The content security policy allows no style attribute in the HTML itself.
function paint() {
  for (const { style, dataset } of document.querySelectorAll(".screen span")) {
    Object.assign(style, { color: dataset.colour, backgroundColor: dataset.background });
  }
  // A screen or a command's output shows its newest rows, unless the reader has scrolled up.
  for (const box of document.querySelectorAll("[data-tail]")) {
    if (!scrolledUp.has(box)) box.scrollTop = box.scrollHeight;
    box.onscroll = () => scrolledUp[box.scrollHeight - box.scrollTop - box.clientHeight > 4 ? "add" : "delete"](box);
  }
}

function say(words, isLive = false) {
  const link = document.getElementById("link");
  link.classList.toggle("live", isLive);
  if (link.textContent !== words) link.textContent = words;
}

function refreshWithin(milliseconds) {
  // Only a tab's title is seen while it is in the background, and only Home's has a count.
  if (document.hidden && location.pathname !== "/") return;
  if (document.hidden) milliseconds = POLL_OUT_OF_SIGHT;
  if (performance.now() + milliseconds >= due) return;
  clearTimeout(timer);
  due = performance.now() + milliseconds;
  timer = setTimeout(refresh, milliseconds);
}

// Resolves once the page is current, so a refresh that is overtaken waits for the later one.
export function refresh() {
  return (newest = fetchAgain());
}

async function fetchAgain() {
  const own = ++latest;
  clearTimeout(timer);
  due = Infinity;
  try {
    const response = await fetch(location.href);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (own !== latest) return newest;
    if (response.status === 401) return say("Signed out: run cuelight web");
    if (fresh.getElementById("main")) {
      cursor = fresh.body.dataset.cursor || cursor;
      if (response.redirected) history.replaceState(null, "", response.url);
      document.title = fresh.title;
      localize(fresh);
      whileChanging(() => {
        for (const id of ["side", "main"]) morph(document.getElementById(id), fresh.getElementById(id));
      });
      paint();
      document.dispatchEvent(new Event("refreshed"));
    }
    if (stream?.readyState === EventSource.OPEN) say("Live", true);
    else if (stream?.readyState !== EventSource.CONNECTING) listen();
  } catch {
    say("Offline");
  }
  refreshWithin(document.getElementById("main").dataset.poll * 1000);
}

// `data-watches` lists patterns. An event matches one if it has all of that pattern's fields.
function watches(event) {
  const patterns = JSON.parse(document.getElementById("main").dataset.watches);
  return patterns.some((pattern) => Object.entries(pattern).every(([name, value]) => event[name] === value));
}

function listen() {
  stream?.close();
  if (!cursor || document.hidden) return;
  stream = new EventSource(`/api/v1/events?after=${cursor}`);
  stream.onopen = () => say("Live", true);
  stream.onerror = () => (say("Offline"), refreshWithin(2000));
  stream.onmessage = ({ lastEventId, data }) => {
    cursor = lastEventId;
    if (watches(JSON.parse(data))) refreshWithin(REFRESH_DELAY);
  };
}

export function keepFresh() {
  localize(document);
  paint();
  listen();
  refreshWithin(document.getElementById("main").dataset.poll * 1000);
  // A browser allows six connections to a server, so a tab that is out of sight gives up its own.
  document.addEventListener("visibilitychange", () => {
    stream?.close();
    if (document.hidden) refreshWithin(POLL_OUT_OF_SIGHT);
    else refresh();
  });
  // The link to the whole of a text that was cut is followed in place.
  document.addEventListener("click", (event) => {
    if (!event.target.matches("a.rest") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    history.replaceState(null, "", event.target.search);
    refresh();
  });
}
