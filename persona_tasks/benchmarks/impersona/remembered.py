"""Keep in the cache what is worked out from Chit-Chat, so that later runs need not read the corpus."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter

from persona_tasks.io.files import write_atomically
from persona_tasks.io.sources import cache_folder
from persona_tasks.release import source_hash

T = TypeVar("T")


def remembered(data: str | None, key: object, kind: Any, work_out: Callable[[], T]) -> T:
    """Return what this very code stored under the key, or else work it out. Nothing is stored of a user's own data.

    Args:
        key: All that the value depends on besides the corpus, as JSON can hold it.
        kind: The value's type.
    """
    if data != "official":
        return work_out()
    file = cache_folder() / "chitchat" / f"{hashlib.sha256(json.dumps(key).encode()).hexdigest()[:32]}.txt"
    adapter: TypeAdapter[T] = TypeAdapter(kind)
    with suppress(OSError, ValueError):  # a missing or damaged file is only a miss
        made_by, _, content = file.read_bytes().partition(b"\n")
        if made_by == source_hash().encode():
            return adapter.validate_json(content)
    value = work_out()
    with suppress(OSError):
        write_atomically(file, f"{source_hash()}\n".encode() + adapter.dump_json(value))
    return value
