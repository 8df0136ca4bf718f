"""A person's memory: made from their history alone, and never used once that has changed."""

import logging
from pathlib import Path
from typing import Any

from inspect_ai.model import Model

from persona_tasks.benchmarks.impersona.people import Chats
from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.options import is_own
from persona_tasks.io.files import private_folder
from persona_tasks.io.sources import cache_folder
from persona_tasks.memory.entries import Tiers
from persona_tasks.memory.extractive import extract
from persona_tasks.memory.search import Memory
from persona_tasks.memory.store import About, Store, open_store
from persona_tasks.memory.written import Writer

logger = logging.getLogger(__name__)

_loaded: dict[Path, tuple[tuple[str, int], Memory, About]] = {}


def build(chats: Chats, model: Model | None) -> dict[str, Any]:
    """Gives what was made, and how much work it took."""
    with open_store(_path(chats)) as store:
        tiers, counts = _build(chats, model, store)
    sizes = dict(zip(("facts", "merged_facts", "themes"), map(len, tiers), strict=True))
    return {"person": chats.name, "messages": sum(len(each.messages) for each in chats.history), **sizes, **counts}


def load(chats: Chats) -> tuple[Memory, About]:
    """An extractive memory is built or brought up to date on the way. One that a model wrote costs calls, so is not."""
    path = _path(chats)
    if path not in _loaded or _loaded[path][0] != _state(chats, path):
        with open_store(path) as store:
            if (about := store.about()) is None or about.history_sha256 != chats.history_sha256:
                if writer := store.writer():
                    raise PersonaTasksError(
                        f"The memory of {chats.name} is unfinished, or older than their history. "
                        f"Run: persona-tasks memory build {chats.data} --person {chats.name!r} --model {writer}"
                    )
                logger.warning("Building the extractive memory of %s in %s.", chats.name, path)
                _build(chats, None, store)
                about = About(chats.history_sha256, None)
            memory = Memory(store.tiers(), store.embed)
        _loaded[path] = _state(chats, path), memory, about
    return _loaded[path][1:]


def _build(chats: Chats, model: Model | None, store: Store) -> tuple[Tiers, dict[str, int]]:
    conversations = [conversation.messages for conversation in chats.history]
    if not conversations:
        raise PersonaTasksError(f"{chats.name} has no history to remember: every conversation is held out.")
    writer = None if model is None else Writer(model, chats.name, store)
    tiers = extract(conversations, store.embed) if writer is None else writer.write(conversations)
    if written := [theme.text for theme in tiers[2] if theme.written]:
        store.embed(written)
    store.replace(About(chats.history_sha256, None if model is None else str(model)), tiers)
    return tiers, {"embedded": store.embedded, **(writer.counts if writer else {})}


def _state(chats: Chats, path: Path) -> tuple[str, int]:
    return chats.history_sha256, path.stat().st_mtime_ns if path.exists() else 0


def _path(chats: Chats) -> Path:
    if is_own(chats.data):
        return Path(chats.data) / "memory.db"
    return private_folder(cache_folder() / "memory") / f"{chats.data}-{chats.name}.db"
