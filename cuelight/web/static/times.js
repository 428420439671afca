// Writes every time in the reader's own zone. The server's text is only what shows until then.
const DAY = { weekday: "short", day: "numeric", month: "short", year: "numeric" };
const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const format = (options) => new Intl.DateTimeFormat(undefined, options).format;
const toTheMinute = format({ ...DAY, ...CLOCK, timeZoneName: "short" });
const toTheSecond = format({ ...DAY, ...CLOCK, second: "2-digit", timeZoneName: "short" });
const onTheClock = format({ ...CLOCK, second: "2-digit" });

export function inFull(time) {
  const moment = new Date(time);
  return (moment.getSeconds() ? toTheSecond : toTheMinute)(moment);
}

// `data-shows` is "full" or "clock". A time without it keeps its text, such as "5m ago".
export function localize(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    time.title = inFull(time.dateTime);
    if (time.dataset.shows) time.textContent = time.dataset.shows === "full" ? time.title : onTheClock(new Date(time.dateTime));
  }
}
