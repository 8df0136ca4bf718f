"""A reply's sentences, and whether they are English."""

import re

from persona_tasks.core.plain import plain
from persona_tasks.runtime.embedding import vocabulary

MOST_SENTENCES, LONGEST_SENTENCE = 400, 50

_COMMONEST = frozenset(["the", "you", "your", "and", "that", "it", "with", "this", "not", "of", "my", "have", "should"])


def split_sentences(reply: str) -> list[str]:
    """The distinct sentences that hold a word. A run-on one is cut into parts, so that the model reads all of it."""
    sentences = (part.split() for part in re.split(r"(?<=[.!?])(?<!\b[A-Z]\.)[\"')]?\s+|\n+", plain(reply)))
    parts = (
        " ".join(words[at : at + LONGEST_SENTENCE]).lstrip("-•> ")
        for words in sentences
        for at in range(0, len(words), LONGEST_SENTENCE)
    )
    return list(dict.fromkeys(part for part in parts if re.search(r"[^\W\d]", part)))


def is_english(text: str) -> bool:
    """By its commonest words, or else by the share of letters that stand in words which the encoder knows whole."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    letters = sum(map(len, words))
    known = sum(len(word) for word in words if word.isascii() and word in vocabulary())
    too_short_to_tell = letters < 30 and "".join(words).isascii()
    return too_short_to_tell or sum(word in _COMMONEST for word in words) >= 0.07 * len(words) or known >= 0.6 * letters
