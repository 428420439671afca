// Keeps a live transcript at its newest entry, and holds it still for a reader who has left that.
const own = location.href;
const query = new URLSearchParams(location.search);
const isLatest = !query.has("before") && !query.has("after");
const page = document.documentElement;

let isFollowing = isLatest;
const isAtEnd = () => page.scrollHeight - page.scrollTop - innerHeight < 40;
const toEnd = () => scrollTo(0, page.scrollHeight);

// A refresh fetches this address, and one that names a place always gives the same entries.
function hold() {
  if (!isFollowing) return;
  isFollowing = false;
  history.replaceState(null, "", document.getElementById("transcript").dataset.pinned);
}

function follow() {
  if (!isLatest || isFollowing || document.getElementById("later")) return;
  isFollowing = true;
  history.replaceState(null, "", own);
}

let top = 0;
addEventListener("scroll", () => {
  if (isAtEnd()) follow();
  else if (page.scrollTop < top) hold();
  top = page.scrollTop;
});
document.addEventListener("toggle", ({ target }) => target.open && hold(), true);
document.addEventListener("refreshed", () => isFollowing && toEnd());
if (!query.has("after") && !location.hash) toEnd();
top = page.scrollTop;
