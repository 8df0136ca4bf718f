// Keeps what someone has typed in their browser, so that a reload, Back or a second tab loses none of it.
const prefix = new URL("./", location).pathname;
let store = {};
try {
  store = localStorage;
} catch {
  // The browser forbids storage, so things are kept only while this page is open.
}

export function read(name) {
  return JSON.parse(store[prefix + name] ?? "null");
}

export function keep(name, value) {
  store[prefix + name] = JSON.stringify(value);
}

export function drop(name) {
  delete store[prefix + name];
}

export function names(start = "") {
  const own = Object.keys(store).filter((key) => key.startsWith(prefix + start));
  return own.map((key) => key.slice(prefix.length)).sort();
}

// Fills in a form as it was left, and keeps each change.
export function keepForm(form, name) {
  const fields = [...form.querySelectorAll("textarea, input:not([type=hidden])")];
  const isChoice = (field) => field.type === "radio" || field.type === "checkbox";
  const restore = () => read(name)?.forEach((value, at) => (fields[at][isChoice(fields[at]) ? "checked" : "value"] = value));
  restore();
  addEventListener("storage", (event) => event.key === prefix + name && restore());
  form.addEventListener("input", () => keep(name, fields.map((field) => (isChoice(field) ? field.checked : field.value))));
}
