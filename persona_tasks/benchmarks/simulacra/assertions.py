"""Which part of a reply is its answer, and whether the reply asserts a phrase or turns it down."""

import re

from persona_tasks.core.replies import plain

_RUN_ON = re.compile(r"\n\s*(?:question|q|user|human)\s*\d*:", re.I)
_MARKER = re.compile(
    r"\b(?:answers?|(?:my|the correct|the right|the best|final) (?:choices?|options?|picks?|letters?))"
    r"(?: (?:here|to (?:this|that|your|the) question))?"
    r"""(?:(?: is| are| would be| will be| must be| should be| has to be|'s)\b(?!n't)|["']?\s*[:=])[\s:,.\-–—]*""",
    re.I,
)
_CLAUSE_BREAK = re.compile(
    r"[,;:.!?\n–—(]| - |\b(?:but|because|so|since|however|yet|although|though|and(?= i\b))\b", re.I
)
_NEGATOR = re.compile(
    r"n't\b|\b(?:not|no|never|neither|nor|cannot|unable|except|excluding|unlike|than|instead of|rule[sd]? out"
    r"|eliminate[sd]?|exclude[sd]?|reject(?:ed)?|dislike|hate)\b",
    re.I,
)
_NOT_A_NEGATION = re.compile(
    r"\b(?:not (?:only|just)|no (?:doubt|question|secret)|none other than|(?:can't|cannot) (?:deny|help|resist))", re.I
)
_DISMISSAL = re.compile(
    r"""[\s.)\]"':\-–—]*(?:(?:is|are|was|were|seems?|sounds?|looks?|would be) )?(?:\w+ly |all |both |also |just )?"""
    r"(?:(?:wrong|incorrect|false|untrue|tempting)\b|no\s*(?:[,.!;\n]|$))"
    r"""|[.)\]"']? (?:(?:is|are|was|were|do|does|did|would|could|can)(?:n't| not\b| never\b)|can't|cannot|won't)"""
    r"|\? (?:no|not|nope|never)\b",
    re.I,
)
_LONGEST_CLAUSE = 200
_END_LENGTH = 2000


def answer_text(reply: str) -> str:
    """The reply in plain text, up to any further question that a base model went on to ask itself."""
    text = _RUN_ON.split(plain(reply))[0]
    # An answer comes first or last, and the middle of a runaway reply is slow to read.
    return text if len(text) <= 2 * _END_LENGTH else f"{text[:_END_LENGTH]}\n{text[-_END_LENGTH:]}"


def announced(text: str) -> list[int]:
    """Where an answer is announced ("The answer is", "Answer:"), latest first, as a later one corrects an earlier."""
    return [marker.end() for marker in _MARKER.finditer(text) if not _negated(text, marker.start())][::-1]


def clause_before(text: str, position: int) -> str:
    return _CLAUSE_BREAK.split(text[max(0, position - _LONGEST_CLAUSE) : position])[-1]


def is_asserted(text: str, start: int, end: int) -> bool:
    """False for the phrase in "not X", "anything except X" or "X is wrong"."""
    return not _negated(text, start) and not _DISMISSAL.match(text, end)


def _negated(text: str, position: int) -> bool:
    return bool(_NEGATOR.search(_NOT_A_NEGATION.sub("", clause_before(text, position))))
