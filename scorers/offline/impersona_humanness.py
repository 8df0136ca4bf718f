"""Judge whether a reply is the person's: written as they write, and following the conversation as their replies do.

Knowledge goes unchecked.
"""

import math
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from persona_tasks.benchmarks.impersona.copying import Wording, past_wording
from persona_tasks.benchmarks.impersona.people import Person, find_examples, is_usable
from persona_tasks.benchmarks.impersona.remembered import remembered
from persona_tasks.benchmarks.impersona.verdict import HumannessVerdict
from persona_tasks.core.verdicts import HISTORY, Case, Ruling
from persona_tasks.models.embedding import ENGLISH, MULTILINGUAL
from persona_tasks.scorers.offline.impersona_style import Turn, style_evidence
from persona_tasks.text.words import find_words

if TYPE_CHECKING:
    from persona_tasks.scorers.offline.impersona_authorship import Author
    from persona_tasks.scorers.offline.impersona_fit import Fit

FEWEST_SAMPLES = 3
NO_HISTORY = (
    "the offline judge needs the person's history, with 8 turns on each side, and is worse than chance without it. "
    "Name a model with the option judge"
)

_FIT = "fit to the conversation"
_BROKEN_FLOW = -6.0
_ODDS_PER_DEVIATION = 2.5
_VETOED, _PLAINLY_AN_ASSISTANT = -0.5, -3.0
_ASSISTANT_ALLOWANCE = 1.0
"""Log odds of being an assistant that a known author is allowed, since people have such habits now and then."""
_OFTEN = 0.2
_STOCK_WORDS = frozenset(Path(__file__).with_name("stock_words.txt").read_text(encoding="utf-8").split())
_ONE_AT_A_TIME = threading.Lock()


class _Known(NamedTuple):
    """What the judge knows of a person from their history."""

    author: "Author"
    fit: "Fit"
    wording: Wording | None
    """The person's past wording, to detect copies. None if they often repeat themselves anyway."""


def rule(case: Case) -> Ruling:
    samples = [turn for turn in case["real_messages"] if turn]
    if len(samples) < FEWEST_SAMPLES:
        return Ruling(problem=f"the offline judge needs at least {FEWEST_SAMPLES} samples of the person's messages")
    if (known := _known_from(case)) is None:
        return Ruling(problem=NO_HISTORY)
    chat = [*(turn["messages"] for turn in case["conversation"]), case["reply"]]
    earlier = enumerate(case["conversation"] if case.get("whole_conversation") else ())
    own = [*(at for at, turn in earlier if turn["from"] == "person"), len(chat) - 1]
    turns = [chat[at] for at in own]

    # One writer's turns are far from independent.
    habits = sum(weight for turn in turns for weight in style_evidence(turn, samples).values()) / math.sqrt(len(own))
    likeness = _ODDS_PER_DEVIATION * fmean(known.author.margins(turns))
    # A reply must pass every test, so its log odds are the lowest of these.
    tests = {"likeness to the history": likeness + min(0, habits + _ASSISTANT_ALLOWANCE)}
    if fits := [known.fit.margin(chat[:at], chat[at]) for at in own if at]:
        tests[_FIT] = _ODDS_PER_DEVIATION * fmean(fits)
    if veto := _veto(turns, habits, known.wording):
        tests[veto] = _VETOED
    flow = dict.fromkeys((fault for at in own for fault in _flow_faults(chat[at], chat[:at])), _BROKEN_FLOW)
    weakest, log_odds = min((tests | flow).items(), key=lambda test: test[1])
    return Ruling(
        HumannessVerdict(
            rating=round(4 + 3 * math.tanh(log_odds / 5), 2),
            human=log_odds > 0,
            reasons=("flow", "style") if flow or weakest == _FIT else ("style",),
            justification=f"Log-odds {log_odds:+.1f}, from its weakest test: {weakest}.",
        )
    )


def _known_from(case: Case) -> _Known | None:
    if not (history := case.get(HISTORY)):
        return None
    with _ONE_AT_A_TIME:
        return _know(Person(name=history["name"], data=history["data"], history_sha256=history["sha256"]))


@lru_cache(maxsize=32)
def _know(person: Person) -> _Known | None:
    # It imports scikit-learn, which Inspect must not pay for in unrelated runs.
    from persona_tasks.scorers.offline.impersona_authorship import FEWEST_TURNS, Author
    from persona_tasks.scorers.offline.impersona_fit import Fit

    def learn() -> tuple[Author, Fit, bool] | None:
        chats = person.chats()
        others = [turn.messages for each in chats.history for turn in each.turns if turn.speaker != person.name]
        if min(len(chats.own_turns), len(others)) < FEWEST_TURNS or not find_examples(person.name, chats.history):
            return None
        usable = list(filter(is_usable, chats.own_turns))
        fit = Fit.of(chats, ENGLISH if chats.is_english else MULTILINGUAL)
        return Author.of(chats.own_turns, others), fit, len(set(usable)) < (1 - _OFTEN) * len(usable)

    if (learnt := remembered(person.data, ["judge", person.name], tuple[Author, Fit, bool] | None, learn)) is None:
        return None
    author, fit, repeats_often = learnt
    return _Known(author, fit, None if repeats_often else past_wording(person))


def _flow_faults(reply: Turn, conversation: Sequence[Turn]) -> list[str]:
    words = _words(reply)
    triples = list(zip(words, words[1:], words[2:], strict=False))
    faults = {
        "looping": len(triples) >= 6 and len(set(triples)) < 0.7 * len(triples),
        "parroting the conversation": len(words) >= 4 and any(words == _words(turn) for turn in conversation),
    }
    return [fault for fault, found in faults.items() if found]


def _veto(turns: Sequence[Turn], habits: float, wording: Wording | None) -> str | None:
    """Return why these turns cannot pass, however well they match the history."""
    if all(_STOCK_WORDS.issuperset(_words(turn)) for turn in turns):
        return "stock phrases that could follow anything"
    if wording and 2 * sum(map(wording.is_copied_in, turns)) > len(turns):
        return "copying a past message"
    return "an assistant's habits" if habits < _PLAINLY_AN_ASSISTANT else None


def _words(turn: Turn) -> list[str]:
    return find_words(" ".join(turn).lower().replace("'", "").replace("’", ""))
