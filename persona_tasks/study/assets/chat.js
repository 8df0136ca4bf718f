// Shows the running chats, and sends messages until the server has them. Texts go in as textContent, never as markup.
import * as kept from "./kept.js";

const holder = document.querySelector("#chats");
const panes = new Map();
let chats = [];

function outbox() {
  return kept.names("outbox/").map((name) => ({ name, ...kept.read(name) }));
}

export function hasUnsent() {
  return outbox().length > 0;
}

export function showChats(running, onSend) {
  chats = running;
  if (!holder) return;
  for (const [number, pane] of panes) {
    if (!chats.some((chat) => chat.chat === number)) {
      pane.remove();
      panes.delete(number);
      kept.drop(`draft/${number}`);
    }
  }
  for (const chat of chats) fill(panes.get(chat.chat) ?? open(chat, onSend), chat);
  document.querySelector("#idle")?.toggleAttribute("hidden", panes.size > 0);
}

// Sends the waiting messages in order. Each has a key, by which the server knows one that comes twice.
export async function flush(ask) {
  for (const { name, chat, key, text } of outbox()) {
    const response = await ask("say", { method: "POST", body: new URLSearchParams({ chat, key, text }) });
    if (response.status === 429 || response.status >= 500) return;
    const refusal = response.ok ? "" : await response.text();
    if (!kept.read(name)) continue; // another tab was quicker
    kept.drop(name);
    const pane = chats.some((each) => each.chat === chat) && panes.get(chat);
    if (pane) {
      pane.querySelector(".error").textContent = refusal;
      const input = pane.querySelector("input");
      if (refusal) write(input, `${text} ${input.value}`.trim());
      fill(pane, chats.find((each) => each.chat === chat));
    } else if (refusal) {
      document.querySelector("#lost").textContent += `The round ended before this could be sent: “${text}” `;
    }
  }
}

function write(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function open(chat, onSend) {
  const pane = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
  const [form, input] = [pane.querySelector("form"), pane.querySelector("input")];
  pane.querySelector(".topic").textContent = chat.topic;
  kept.keepForm(form, `draft/${chat.chat}`);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const place = Math.max(Date.now(), ...outbox().map((each) => each.place + 1));
    if (input.value.trim()) kept.keep(`outbox/${place}`, { chat: chat.chat, key, text: input.value, place });
    write(input, "");
    input.focus();
    fill(pane, chats.find((each) => each.chat === chat.chat));
    onSend();
  });
  holder.append(pane);
  panes.set(chat.chat, pane);
  document.querySelector("#lost").textContent = "";
  if (panes.size === 1) input.focus();
  navigator.vibrate && navigator.userActivation?.hasBeenActive && navigator.vibrate(200);
  return pane;
}

function fill(pane, chat) {
  const timer = pane.querySelector(".timer");
  timer.textContent = chat.practice ?? `${Math.floor(chat.seconds / 60)}:${String(chat.seconds % 60).padStart(2, "0")}`;
  timer.classList.toggle("low", chat.seconds <= 20);
  const away = chat.away ? "The judge's connection is down. The chat goes on if they come back." : "";
  pane.querySelector(".typing").textContent = chat.typing ? "typing…" : away;
  const unsent = outbox().filter((each) => each.chat === chat.chat && !chat.messages.some(({ key }) => key === each.key));
  const messages = [...chat.messages, ...unsent.map(({ text }) => ({ text, mine: true, unsent: true }))];
  const list = pane.querySelector(".messages");
  const before = list.children.length;
  messages.forEach((message, at) => {
    const bubble = list.children[at] ?? list.appendChild(document.createElement("div"));
    bubble.className = ["message", ...["mine", "held", "unsent"].filter((name) => message[name])].join(" ");
    if (bubble.textContent !== message.text) bubble.textContent = message.text;
  });
  while (list.children.length > messages.length) list.lastChild.remove();
  if (list.children.length > before) list.scrollTop = list.scrollHeight;
}
