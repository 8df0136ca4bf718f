"""Who is who in a person folder, without keeping other people's names."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from persona_tasks.chats.folder import About
from persona_tasks.chats.scrub import scrub

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]{2,})*")
_LONGEST_NAME = 4


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def digest(about: About, *parts: str) -> str:
    return hashlib.sha256("\n".join([about.salt, *parts]).encode(errors="replace")).hexdigest()[:16]


class Pseudonyms:
    """It adds to the folder's table, which holds only hashes of names, and so serves later imports too."""

    def __init__(self, about: About) -> None:
        self._about = about
        self._own = {word for name in (about.name, *about.me) for word in _words(name)}
        self._count = len(set(about.pseudonyms.values()))
        self._openings: dict[str, str] = {}

    def of(self, speaker: str, other_names: Iterable[str] = ()) -> str:
        """A speaker known only by a number or an address gets one even where names are kept."""
        about = self._about
        if about.names == "keep" and scrub(speaker) == speaker:
            return speaker
        if (key := digest(about, "speaker", folded(speaker))) not in about.pseudonyms:
            self._count += 1
            about.pseudonyms[key] = f"friend-{self._count}"
        for words in map(_words, (speaker, *other_names) if scrub(speaker) == speaker else ()):
            parts = [word for word in words if len(word) > 2] if about.names == "everywhere" else []
            for mention in (*parts, *[" ".join(words)] * (len(words) > 1)):
                if not set(mention.split()) <= self._own:
                    for kind, text in (("mention", mention), ("opening", mention.partition(" ")[0])):
                        about.pseudonyms.setdefault(digest(about, kind, text), about.pseudonyms[key])
        return about.pseudonyms[key]

    def hide_in(self, text: str) -> str:
        """The longest run of words that is someone's name goes first."""
        if self._about.names == "keep":
            return text
        words, pieces, done, at = list(_WORD.finditer(text)), [], 0, 0
        while at < len(words):
            length, pseudonym = self._name_at(text, words[at : at + _LONGEST_NAME])
            if pseudonym:
                pieces += [text[done : words[at].start()], pseudonym]
                done = words[at + length - 1].end()
            at += length
        return "".join([*pieces, text[done:]])

    def _name_at(self, text: str, words: list[re.Match[str]]) -> tuple[int, str | None]:
        if (first := words[0][0]) not in self._openings:  # most words open no name, and one hash of each shows it
            self._openings[first] = digest(self._about, "opening", folded(first))
        if self._openings[first] not in self._about.pseudonyms:
            return 1, None
        for length in range(len(words), 0 if self._about.names == "everywhere" else 1, -1):
            mention = folded(text[words[0].start() : words[length - 1].end()].replace(".", ""))
            if pseudonym := self._about.pseudonyms.get(digest(self._about, "mention", mention)):
                return length, pseudonym
        return 1, None


def _words(name: str) -> list[str]:
    return _WORD.findall(folded(name))
