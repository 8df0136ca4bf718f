"""Read DiscordChatExporter's JSON."""

from datetime import datetime
from typing import Any

from persona_tasks.chats.exports.chat import NOTICE, Chat


def recognises(message: dict[str, Any]) -> bool:
    return isinstance(message.get("author"), dict)


def read(content: dict[str, Any], title: str) -> Chat:
    channel = content.get("channel") or {}
    chat = Chat("Discord", channel.get("name") or title, str(channel["id"]) if "id" in channel else None)
    for message in chat.without_repeats(content["messages"]):
        author = message["author"]
        if str(message.get("type", "Default")) not in ("Default", "Reply", "0", "19"):
            chat.skipped[NOTICE] += 1
        elif message.get("forwardedMessage") and not message.get("content"):
            chat.skipped["forwarded, so not the sender's words"] += 1
        elif author.get("isBot"):
            chat.skipped["from bots"] += 1
        else:
            chat.add(datetime.fromisoformat(message["timestamp"]), author["name"], message.get("content") or "")
            chat.names.setdefault(author.get("nickname") or author["name"], author["name"])
    return chat
