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

// Highlights the words that the judge quoted. A piece of text that shows several labels names them all.
function addReply(parent, reply, evidence) {
  const spans = Object.entries(evidence)
    .filter(([, words]) => words && reply.includes(words))
    .map(([label, words]) => ({ label, start: reply.indexOf(words), end: reply.indexOf(words) + words.length }));
  const cuts = [...new Set([0, reply.length, ...spans.flatMap((span) => [span.start, span.end])])].sort((a, b) => a - b);
  const paragraph = add(parent, "p", "reply");
  cuts.slice(1).forEach((end, at) => {
    const text = reply.slice(cuts[at], end);
    const labels = spans.filter((span) => span.start <= cuts[at] && end <= span.end).map((span) => span.label);
    if (labels.length) add(paragraph, "mark", "", text).title = labels.join(", ");
    else paragraph.append(text);
  });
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
    for (const [at, [prompt, reply]] of entry.exchanges.entries()) {
      const exchange = add(shown, "div", "exchange");
      add(exchange, "p", "soft", prompt);
      const evidence = entry.evidence[at];
      addReply(exchange, reply, metric in evidence ? { [metric]: evidence[metric] } : evidence);
      for (const [label, words] of Object.entries(evidence)) {
        add(shown, "p", "evidence", `${label}: ${words ? `“${words}”` : "no quotation"}`);
      }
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
