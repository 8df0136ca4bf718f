"""WhatsApp's "Export chat", from Android or iOS."""

import re
from collections import Counter

from persona_tasks.chats.exports.chat import DELETED, NO_TEXT, NOTICE, Chat
from persona_tasks.chats.exports.dates import STAMP, DateOrder, read_stamps

_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_HEADER = re.compile(rf"(?P<open>\[)?{STAMP}(?P<close>\]\s?|\s[-–]\s|:\s|\s)")
_SPOKEN = re.compile(r"(?P<speaker>[^\n]{1,100}?):(?:\s(?P<text>.*)|$)", re.S)
# On Android only its wording tells a notice that holds a colon from a message.
_NOTICE_WORDING = re.compile(
    r"\b(?:changed (?:the|this|their|to)|created (?:the )?(?:group|community)|added|removed|pinned a|security code"
    r"|end-to-end|hat den|hat die|cambió|creó|mudou|criou|a modifié|a créé)\b"
    r'|^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$|[“«„][^”»“]*$'  # the colon is inside a quotation
    r"| [-–] |\] "
)
_MEDIA = re.compile(
    r"<(?:[^<>\n]{0,30}(?:omitted|media|medien|médias|mídia|multimedia|медиа|メディア|媒体)[^<>\n]{0,30})>"
    r"|[A-Z]{3}-\d{8}-WA\d+\.\w+ \(.+\)|.+\.\w{2,5} \(file attached\)|null|(?:live )?location(?: shared|: https://\S+)",
    re.I,
)
_GONE = re.compile(
    r"(?:this message was deleted|you deleted this message|diese nachricht wurde gelöscht|se eliminó este mensaje"
    r"|eliminaste este mensaje|mensagem apagada|ce message a été supprimé)\.?",
    re.I,
)
_CALL_OR_POLL = re.compile(r"Missed (?:group )?(?:voice|video) call|Waiting for this message.*|POLL:\n.*", re.S)
_TRAILER = re.compile(
    r"(?<!\s)\s*(?:<This message was edited>|\u200e<[^<>\n]+>|<attached: [^<>\n]+>|\u200e\w+(?: \w+)? omitted)\s*$"
)
_LOOKED_AT = 20


def recognises(text: str) -> bool:
    return any(_header(line) for line in text[:20_000].split("\n")[:_LOOKED_AT])


def read(text: str, title: str, order: DateOrder | None) -> Chat:
    chat = Chat("WhatsApp", title)
    lines = text.split("\n")
    headers = list(map(_header, lines))
    # A line pasted from another chat, or a time in a list, is set out differently from the file's own.
    shape = Counter(_shape(header) for header in headers if header).most_common(1)[0][0]
    stamps, bodies = [], []
    for line, header in zip(lines, headers, strict=True):
        if header and _shape(header) == shape:
            stamps.append(header)
            bodies.append([_after(line, header.end())])
        elif bodies:
            bodies[-1].append(line)
        elif line.strip():
            chat.skipped["lines before the first date"] += 1
    for timestamp, body in zip(read_stamps(stamps, order), bodies, strict=True):
        spoken = _SPOKEN.fullmatch("\n".join(body).rstrip())
        if spoken is None or _NOTICE_WORDING.search(spoken["speaker"]):
            chat.skipped[NOTICE] += 1
        elif reason := _not_a_message(said := _TRAILER.sub("", spoken["text"] or "")):
            chat.skipped[reason] += 1
        else:
            first, _, caption = (said := _MARKS.sub("", said)).partition("\n")
            speaker = " ".join(_MARKS.sub("", spoken["speaker"]).removeprefix("~").split())
            chat.add(timestamp, speaker, caption if _MEDIA.fullmatch(first.strip()) else said)
    return chat


def _not_a_message(text: str) -> str | None:
    if _GONE.fullmatch(_MARKS.sub("", text).strip()):
        return DELETED
    if "\u200e" in text and re.search(r"\.\w{2,5}(?: • \u200e?\d+ \u200e?\w+)?$", text) and " • " in text:
        return NO_TEXT  # a document's name and its number of pages
    # iOS puts a direction mark before all that the app wrote itself, in any language.
    return NOTICE if text.startswith("\u200e") or _CALL_OR_POLL.fullmatch(text) else None


def _header(line: str) -> re.Match[str] | None:
    header = _HEADER.match(_MARKS.sub("", line[:100]))
    return header if header and bool(header["open"]) == header["close"].startswith("]") else None


def _shape(header: re.Match[str]) -> tuple[str, str, bool]:
    return header["close"].strip().replace("–", "-"), header.string[header.end("a")], header["second"] is None


def _after(line: str, length: int) -> str:
    """The rest of a line after so many characters that are not direction marks."""
    for mark in _MARKS.finditer(line):
        if mark.start() >= length:
            break
        length += 1
    return line[length:]
