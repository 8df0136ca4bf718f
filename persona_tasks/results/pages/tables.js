// Sorts tables, and lists the replies behind a figure. Every text goes in as textContent.
const PAGE = 25;

function sortBy(header) {
  const body = header.closest("table").tBodies[0];
  const direction = header.ariaSort === "descending" ? 1 : -1;
  const key = (row) => row.cells[header.cellIndex].dataset.value ?? row.cells[header.cellIndex].textContent.trim();
  const isBlank = (text) => text === "" || text === "-";
  const rows = [...body.rows].sort((first, second) => {
    const [a, b] = [key(first), key(second)];
    if (isBlank(a) || isBlank(b)) return isBlank(a) - isBlank(b);
    const difference = parseFloat(a) - parseFloat(b);
    return direction * (Number.isNaN(difference) ? a.localeCompare(b) : difference);
  });
  for (const each of header.parentElement.cells) each.ariaSort = null;
  header.ariaSort = direction === 1 ? "ascending" : "descending";
  body.append(...rows);
}

function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function listReplies(box, count = PAGE) {
  box.entries ??= JSON.parse(box.querySelector("script").textContent);
  const [metric, order] = [...box.querySelectorAll("select")].map((each) => each.value);
  const wanted = box.querySelector("input").value.toLowerCase();
  const holds = (entry) => [entry.item, entry.group, ...entry.exchanges.flat()].join("\n").toLowerCase().includes(wanted);
  const found = box.entries
    .filter((entry) => (!metric || entry.values[metric] !== null) && holds(entry))
    .sort((a, b) => (metric ? order * (a.values[metric] - b.values[metric]) : 0));
  const list = box.querySelector(".list");
  list.replaceChildren();
  add(list, "p", "soft", `${found.length} of ${box.entries.length} items`);
  for (const entry of found.slice(0, count)) {
    const shown = add(list, "div", "entry");
    const value = metric && `${metric} ${+entry.values[metric].toFixed(3)}`;
    add(add(shown, "p", ""), "strong", "", [entry.item, entry.group, value].filter(Boolean).join(" · "));
    for (const [prompt, reply] of entry.exchanges) {
      const exchange = add(shown, "div", "exchange");
      add(exchange, "p", "soft", prompt);
      add(exchange, "p", "reply", reply);
    }
    if (entry.target) add(shown, "p", "soft", `The true answer: ${entry.target}`);
    if (entry.verdict) add(shown, "p", "soft", `The judge: ${entry.verdict}`);
  }
  if (found.length > count) add(list, "button", "", "Show more").onclick = () => listReplies(box, count + 4 * PAGE);
}

for (const header of document.querySelectorAll("th")) header.addEventListener("click", () => sortBy(header));
for (const box of document.querySelectorAll(".replies")) {
  for (const event of ["toggle", "input"]) box.addEventListener(event, () => listReplies(box));
  for (const button of box.parentElement.querySelectorAll("[data-metric]")) {
    button.addEventListener("click", () => {
      box.querySelector("select").value = button.dataset.metric;
      box.open = true;
      listReplies(box);
      box.scrollIntoView();
    });
  }
}
