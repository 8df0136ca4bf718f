"""The text of a user's file, in whichever encoding it was saved."""

import codecs
import logging
import os
import re
from pathlib import Path

from persona_tasks.core.errors import PersonaTasksError

logger = logging.getLogger(__name__)

_MARKS = (  # UTF-32's begins like UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LEGACY = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
# What a wrong guess looks like: a capital or a symbol inside a word, or a run of characters none of which is ASCII.
_GARBLED = re.compile(
    r"[a-z][À-ÖØ-ÞŒŽŠŸ]|[^\W\d][^\x00-\x7f\w\s’‘“”„–—…«»´·\xad]+[^\W\d]|[a-z][¹²³¼½¾ˆ][a-z]|[^\x00-\x7f\s]{4}"
)


def read_text(path: Path, most_bytes: int) -> str:
    return decode(path, read_bytes(path, most_bytes))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            too_long = (size := os.fstat(file.fileno()).st_size) > most_bytes
            content = b"" if too_long else file.read(-1 if size else most_bytes + 1)  # a pipe has no size
    except OSError as error:
        raise PersonaTasksError(f"Cannot read {path}: {error.strerror}.") from None
    if too_long or len(content) > most_bytes:
        raise PersonaTasksError(f"{path} is over the limit of {most_bytes / 1e6:g} MB.")
    return content


def decode(path: Path, content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise PersonaTasksError(f"{path} is a workbook or an archive. Save the sheet as CSV.")
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _unmarked(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and (text := _legacy(path, content)) is not None:
            return text
        line = content[: error.start].count(b"\n") + 1
        raise PersonaTasksError(f"{path}, line {line}: cannot tell the text's encoding. Save it as UTF-8.") from None


def _unmarked(content: bytes) -> str:
    """UTF-16 without its mark still shows by a zero in every other byte."""
    even, odd = content[::2].count(0), content[1::2].count(0)
    return "utf-8" if 8 * (even + odd) <= len(content) else "utf-16-le" if odd > even else "utf-16-be"


def _legacy(path: Path, content: bytes) -> str | None:
    if re.search(rb"[\xc2\xc3][\xa0-\xbf]|\xe2\x80[\x90-\xa6]", content):  # UTF-8 in part: no one encoding fits
        return None
    for encoding, name in _LEGACY.items():
        text = content.decode(encoding, errors="replace")
        if "\ufffd" not in text and not _GARBLED.search(text):
            words = dict.fromkeys(word for word in text.split() if not word.isascii())
            logger.warning("%s is not UTF-8, and was read as %s. Check: %s", path, name, " ".join(list(words)[:5]))
            return text
    return None
