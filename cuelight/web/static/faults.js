// Shows why an action failed, in its form or else as a toast, for as long as that is so.
const TOAST_LASTS = 20_000;

const untilReached = new Set();
let timer;

// Puts a message in an element, with what it has in backticks as code. All of it stays text.
export function showSentence(place, words) {
  const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
  const parts = words.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? code(part) : part));
  place.replaceChildren(...parts.filter(Boolean));
}

function write(place, words) {
  showSentence(place, words);
  untilReached.delete(place);
  if (place.id === "toast") place.hidden = !words;
}

// `isOffline` marks a failure to reach the supervisor, which is taken back once that answers again.
export function tell(form, words, isOffline = false) {
  const toast = document.getElementById("toast");
  const place = (form.isConnected && form.querySelector(".fault")) || toast;
  clearTimeout(timer);
  write(toast, "");
  write(place, words);
  if (isOffline) untilReached.add(place);
  else if (words && place === toast) timer = setTimeout(() => write(toast, ""), TOAST_LASTS);
  toast.onclick = () => write(toast, "");
}

document.addEventListener("refreshed", () => untilReached.forEach((place) => write(place, "")));
