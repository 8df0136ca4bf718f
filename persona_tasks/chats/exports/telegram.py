"""Telegram Desktop's JSON export, of one chat or of all."""

from datetime import datetime
from typing import Any

from persona_tasks.chats.exports.chat import NOTICE, Chat, from_unix

_NOT_CONVERSATIONS = {"saved_messages", "bot_chat", "public_channel", "private_channel", "verification_codes"}


def recognises(message: dict[str, Any]) -> bool:
    return "date_unixtime" in message or ("date" in message and ("from" in message or "actor" in message))


def read(content: dict[str, Any], title: str) -> Chat:
    chat = Chat("Telegram", content.get("name") or title, str(content["id"]) if "id" in content else None)
    for message in content.get("messages") or ():
        if content.get("type") in _NOT_CONVERSATIONS:
            chat.skipped["in channels, notes and chats with bots"] += 1
        elif message.get("type", "message") != "message":
            chat.skipped[NOTICE] += 1
        elif "forwarded_from" in message or "via_bot" in message:
            chat.skipped["forwarded, so not the sender's words"] += 1
        else:
            unix = message.get("date_unixtime")
            timestamp = from_unix(unix) if unix else datetime.fromisoformat(message["date"])
            # A deleted account has no name.
            chat.add(timestamp, message.get("from") or str(message.get("from_id") or ""), _text(message.get("text")))
    return chat


def _text(parts: Any) -> str:
    text = ""
    for part in parts if isinstance(parts, list) else [parts or ""]:
        if isinstance(part, dict) and part.get("type") == "link" and (text[-1:].isalnum() or text.endswith(":")):
            text += " "
        text += part["text"] if isinstance(part, dict) else part
    return text
