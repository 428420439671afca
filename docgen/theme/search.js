// The search reads a leading dash as "without this word", so `--dry-run` would find nothing.
document.addEventListener("input", ({ target }) => {
  if (target.name === "query") target.value = target.value.replace(/(^|\s)-+(?=\w)/g, "$1");
}, true);
