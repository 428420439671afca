// Runs before the page is drawn. It holds what the user does until app.js has loaded and takes it up.
window.early = { events: [], stop: new AbortController() };
for (const type of ["submit", "input", "click"]) {
  const hold = (event) => {
    if (type === "submit" && !event.target.dataset.call) return;
    if (type === "click" && !event.target.matches("button[type=button]")) return;
    if (type === "submit") event.preventDefault();
    early.events.push({ type, target: event.target, submitter: event.submitter, time: Date.now() });
  };
  document.addEventListener(type, hold, { signal: early.stop.signal });
}
