"""Read which options a reply chooses: true or false, a letter or several, a point on a scale, or a line."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from persona_tasks.answers.announcements import Start, is_none, leaves_no_doubt, starts
from persona_tasks.text.plain import plain

_CLOSING = r"""["')\]]*"""
_LABEL_TO_WORDS = re.compile(rf"""{_CLOSING}[.:,]?(?: [-–—=])? ?["'(]?""")
_JOINER = re.compile(rf"""{_CLOSING}\.?(?:,? and |[,;] ?| & |\s+(?:- )?)["'(]?""")
_ENDS_LINE = re.compile(rf"{_CLOSING}[.!。]?{_CLOSING} ?(?:\n|$)")
_ENDS_SENTENCE = re.compile(rf"{_CLOSING}[.!]{_CLOSING} ")
_ENDS_CLAUSE = re.compile(rf"{_CLOSING}(?:, | [-–—] | because )")
_AGREEING = re.compile(r"^I ((?:\w+ly )?(?:dis)?agree)(?: with (?:this|that|the) statement\b|(?=\.|$))")
TOKEN_SPACES = " \t\r\n▁ĠĊ"
"""White space, also as tokenizers spell it in their vocabularies."""
_SHORTEST_START = 3
_ANY_LETTER = re.compile(r"(?<![\w'])[A-HJ-Zb-hj-z](?![\w'])")
_ANY_NUMBER = re.compile(
    r"\d|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|last)\b", re.I
)


class Option(NamedTuple):
    label: str
    """A letter, a number, or a word such as `True`."""
    words: str = ""


class _Name(NamedTuple):
    """A reply's name for an option: its label, its words, or both."""

    label: str
    end: int
    has_label: bool
    has_words: bool


@dataclass(frozen=True)
class Choice:
    """The options that a prompt shows."""

    options: tuple[Option, ...]
    several: bool = False
    of_spellings: Callable[[list[float]], float] = sum
    """How an option's probability follows from those of its spellings, such as "4" and " 4"."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", tuple(self.options))  # a list could not be a key of the cache

    def read(self, answer: str) -> str | None:
        """Return the chosen labels with ", " between them, or None unless nobody could read the reply otherwise."""
        return _read(self, answer)

    def read_follow_up(self, follow_up: str, answer: str) -> str | None:
        """Return the labels that the model says its answer chose, unless it has taken part of a name for the name."""
        chosen = None if is_none(follow_up) else self.read(follow_up)
        return None if chosen is None or self._is_only_part_of_a_rival(chosen, plain(answer)) else chosen

    def probabilities(self, first_tokens: Mapping[str, float]) -> list[float]:
        """Return the probability of each option."""
        return [self.of_spellings([0.0, *each]) for each in self._spellings(first_tokens)]

    def mass(self, first_tokens: Mapping[str, float]) -> float:
        """Return the probability that a reply begins with any spelling of any label."""
        return min(1.0, sum(map(sum, self._spellings(first_tokens))))

    def _spellings(self, first_tokens: Mapping[str, float]) -> list[list[float]]:
        """Return the probabilities of the tokens that begin each label, in any case. "Fal" begins "False".

        The options' words do not count: "Strongly" begins two of them, so the ends of a scale would lose out.
        """
        found: dict[str, list[float]] = {each.label.casefold(): [] for each in self.options}
        for token, probability in first_tokens.items():
            start = token.strip(TOKEN_SPACES).casefold()
            begun = [each for each in found if each.startswith(start)] if len(start) >= _SHORTEST_START else []
            if start in found or len(begun) == 1:
                found[start if start in found else begun[0]].append(probability)
        return list(found.values())

    def _is_only_part_of_a_rival(self, label: str, text: str) -> bool:
        """Return True for the option "Agree" and a text that says only "strongly agree"."""
        found = [*self._words.finditer(text), *self._labels.finditer(text)]
        own = _any_of([plain(each.words) for each in self.options if each.label == label])
        return label not in map(self._label_of, found) and any(own.search(each[0]) for each in found)

    def _chosen(self, start: Start) -> set[str]:
        text = _AGREEING.sub(r"\1. ", start.after)
        if self.several:  # "CEF"
            text = re.sub(r"^[A-Z]{2,}(?=\.?$)", lambda run: " ".join(run[0]), text)
        names: list[_Name] = []
        at: int | None = 0
        while at is not None and (name := self._named(text, at)):
            names.append(name)
            at = joined.end() if self.several and (joined := _JOINER.match(text, name.end)) else None
        labels = [each.label for each in names]
        # In "E. swimming", the words may be those of another option.
        if len({each.has_label for each in names}) != 1:
            return set()
        _, end, has_label, has_words = names[-1]
        repeats_the_question = len(labels) == len(self.options) and has_words and "\n" in text[:end]
        if repeats_the_question or len(set(labels)) < len(labels):
            return set()
        # "1. Habit" is an item of a list, and "Agree, mostly" is another point of the scale.
        may_go_on = start.is_announced or has_words or not labels[-1].isdigit()
        may_run_on = has_label and (start.is_announced or has_words or (labels[-1].isalpha() and len(labels[-1]) > 1))
        ends = (_ENDS_LINE, *[_ENDS_SENTENCE] * may_go_on, *[_ENDS_CLAUSE] * may_run_on)
        is_whole = any(each.match(text, end) for each in ends)
        return set(labels) if is_whole and self._is_unrivalled(f"{start.before} {text[end:]}", labels) else set()

    def _named(self, text: str, at: int) -> _Name | None:
        if words := self._words.match(text, at):
            return _Name(self._label_of(words), words.end(), has_label=False, has_words=True)
        if not (found := self._labels.match(text, at)):
            return None
        gap = _LABEL_TO_WORDS.match(text, found.end())
        if gap and (words := self._words.match(text, gap.end())) and words.lastgroup == found.lastgroup:
            return _Name(self._label_of(found), words.end(), has_label=True, has_words=True)
        return _Name(self._label_of(found), found.end(), has_label=True, has_words=False)

    def _is_unrivalled(self, words: str, chosen: list[str]) -> bool:
        if any(self._label_of(each) not in chosen for each in self._words.finditer(words)):
            return False
        words, first = self._words.sub("", words), self.options[0].label
        rivals = _ANY_NUMBER if first.isdigit() else _ANY_LETTER if len(first) == 1 else self._labels
        own = {each.casefold() for each in chosen}
        return all(each[0].casefold() in own for each in rivals.finditer(words)) and leaves_no_doubt(words)

    def _label_of(self, found: re.Match[str]) -> str:
        return self.options[int(str(found.lastgroup)[1:])].label

    @cached_property
    def _labels(self) -> re.Pattern[str]:
        return _any_of([each.label for each in self.options], before="(?:option )?")

    @cached_property
    def _words(self) -> re.Pattern[str]:
        return _any_of([plain(each.words).rstrip(".!") for each in self.options])


@lru_cache(maxsize=4096)  # a run's replies are mostly the same few, and each is read several times
def _read(choice: Choice, answer: str) -> str | None:
    chosen = next(filter(None, map(choice._chosen, starts(answer))), ())
    return ", ".join(each.label for each in choice.options if each.label in chosen) or None


def _any_of(texts: list[str], before: str = "") -> re.Pattern[str]:
    """Return a pattern with a group for each text. The longest come first, since "Strongly agree" holds "agree"."""
    order = sorted((at for at, text in enumerate(texts) if text), key=lambda at: -len(texts[at]))
    groups = "|".join(f"(?P<_{at}>{re.escape(texts[at])})" for at in order)
    return re.compile(rf"(?<!\w){before}(?:{groups or '(?!)'})(?!\w)", re.I)
