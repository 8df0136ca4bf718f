"""Split a reply into sentences, and tell whether it is English."""

import re
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from persona_tasks.core.plain import plain

MOST_SENTENCES, LONGEST_SENTENCE = 400, 50

_LEAST_ODDS = 0.01
"""How likely English must be, as a share of the likeliest language."""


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
    """Return whether the text may be English. A few words, such as "Yes, I am", are too few to rule that out."""
    likelihoods = dict(_identifier().rank(text))
    return bool(likelihoods["en"] >= _LEAST_ODDS * max(likelihoods.values()))


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
