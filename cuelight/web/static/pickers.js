// The searchable pickers for a project, and for the agent or pipeline that works in it.
import { call } from "./api.js";
import { tell } from "./faults.js";

function combobox(input, options, onPick) {
  const list = document.getElementById(input.getAttribute("aria-controls"));
  let shown = [], active = 0;

  function show(search) {
    shown = options().filter(({ label }) => label.toLowerCase().includes(search.toLowerCase()));
    list.replaceChildren(...shown.map(row));
    highlight(0);
    toggle(shown.length > 0);
  }
  function row({ label, note }, index) {
    const item = Object.assign(document.createElement("li"), { id: `${list.id}-${index}`, role: "option" });
    item.append(label, Object.assign(document.createElement("small"), { textContent: note ?? "" }));
    item.onmousedown = (event) => (event.preventDefault(), pick(index));
    return item;
  }
  function highlight(index) {
    active = (index + shown.length) % shown.length;
    [...list.children].forEach((item, at) => (item.ariaSelected = at === active));
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }
  function toggle(isOpen) {
    list.hidden = !(input.ariaExpanded = isOpen);
    if (isOpen) input.setAttribute("aria-activedescendant", list.children[active].id);
    else input.removeAttribute("aria-activedescendant");
  }
  function pick(index) {
    input.value = shown[index].label;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    toggle(false);
    onPick(shown[index]);
  }

  input.onfocus = input.onclick = () => (input.select(), show(""));
  input.oninput = () => show(input.value);
  input.onblur = () => toggle(false);
  input.onchange = () => onPick(options().find(({ label }) => label === input.value));
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && list.hidden) show("");
    else if (list.hidden) return;
    else if (step) highlight(active + step), toggle(true);
    else if (event.key === "Enter") pick(active);
    else if (event.key === "Escape") toggle(false);
    else return;
    event.preventDefault();
  };
}

// Resolves once the choices have been loaded.
export async function startPickers() {
  const [project, worker, chosen] = ["project", "worker", "worker-chosen"].map((id) => document.getElementById(id));
  if (!worker) return;
  let projects = [], workers = [], isOffline = false;

  function choose(option) {
    chosen.value = option ? JSON.stringify({ [option.note]: option.label }) : "";
    worker.setCustomValidity(option ? "" : "Choose one from the list.");
  }
  async function load() {
    isOffline = false;
    try {
      const choices = await call("GET", `/choices?${new URLSearchParams({ project: project.value })}`);
      const named = (note) => choices[`${note}s`].map((label) => ({ label, note }));
      projects = choices.projects.map((label) => ({ label }));
      workers = [...named("agent"), ...named("pipeline")];
      tell(worker.form, choices.fault ?? "");
    } catch (error) {
      [workers, isOffline] = [[], error.mayHaveArrived];
      tell(worker.form, error.message, isOffline);
    }
    choose(workers.find(({ label }) => label === worker.value));
    if (document.activeElement === worker) worker.oninput();
  }

  combobox(project, () => projects, load);
  combobox(worker, () => workers, choose);
  document.addEventListener("refreshed", () => isOffline && load());
  return load();
}
