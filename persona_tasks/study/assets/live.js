// Keeps a page in step with the server. Every text goes in as textContent, never as markup.
const stage = document.querySelector("[data-stage]").dataset.stage;
const holder = document.querySelector("#chats");
const offline = document.querySelector("#offline");
const panes = new Map();
const NO_CONNECTION = "No connection. Trying again…";
let asked = 0;
let answered = 0;
let leaving = false;
addEventListener("beforeunload", () => (leaving = true));
addEventListener("pageshow", () => (leaving = false));

async function ask(address, options = {}) {
  const turn = ++asked;
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(8000) });
  if (!response.ok) return response;
  const state = await response.json();
  if (turn > answered) {
    answered = turn; // an older answer may arrive after a newer one
    show(state);
  }
  return response;
}

function reload() {
  if (!leaving) location.replace("./");
  leaving = true;
}

function show(state) {
  if (state.stage !== stage) return reload();
  if (!holder) return;
  for (const [number, pane] of panes) {
    if (!state.chats.some((chat) => chat.chat === number)) {
      pane.remove();
      panes.delete(number);
    }
  }
  for (const chat of state.chats) fill(panes.get(chat.chat) ?? open(chat), chat);
  document.querySelector("#idle")?.toggleAttribute("hidden", panes.size > 0);
}

function open(chat) {
  const pane = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
  const input = pane.querySelector("input");
  const error = pane.querySelector(".error");
  let sending = Promise.resolve();
  pane.querySelector(".topic").textContent = chat.topic;
  pane.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value;
    input.value = "";
    input.focus();
    if (!text.trim()) return;
    sending = sending.then(async () => {
      error.textContent = await send(chat.chat, text);
      if (error.textContent) input.value = `${text} ${input.value}`.trim();
    });
  });
  holder.append(pane);
  panes.set(chat.chat, pane);
  if (panes.size === 1) input.focus();
  return pane;
}

// Gives the reason for a refusal, if any. The key lets the server see a repeat for what it is.
async function send(chat, text) {
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (let attempt = 0; attempt < 20; attempt++) {
    try {
      const response = await ask("say", { method: "POST", body: new URLSearchParams({ chat, key, text }) });
      if (response.status < 500) return response.ok ? "" : await response.text();
    } catch {
      offline.textContent = NO_CONNECTION;
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  return "Not sent: there is no connection.";
}

function fill(pane, chat) {
  const timer = pane.querySelector(".timer");
  timer.textContent = `${Math.floor(chat.seconds / 60)}:${String(chat.seconds % 60).padStart(2, "0")}`;
  timer.classList.toggle("low", chat.seconds <= 20);
  pane.querySelector(".typing").textContent = chat.typing ? "typing…" : "";
  const list = pane.querySelector(".messages");
  const before = list.children.length;
  chat.messages.forEach((message, at) => {
    const bubble = list.children[at] ?? list.appendChild(document.createElement("div"));
    bubble.className = `message${message.mine ? " mine" : ""}${message.held ? " held" : ""}`;
    if (bubble.textContent !== message.text) bubble.textContent = message.text;
  });
  if (list.children.length > before) list.scrollTop = list.scrollHeight;
}

async function poll() {
  try {
    const response = await ask("state");
    offline.textContent = response.ok ? "" : NO_CONNECTION;
    if (response.status === 404) reload();
  } catch {
    if (!leaving) offline.textContent = NO_CONNECTION;
  }
  setTimeout(poll, 500);
}

poll();
