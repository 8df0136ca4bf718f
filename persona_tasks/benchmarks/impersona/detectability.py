"""Run two checks that need no judge: whether a classifier tells the replies apart, and whether the model copies."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from statistics import fmean
from typing import Any

from persona_tasks.benchmarks.impersona.people import Person
from persona_tasks.core.metrics import clustering
from persona_tasks.core.records import Record, Table
from persona_tasks.core.stats import Estimate, group, jackknife

FEWEST_PAIRS = 20
FOLDS = 5
GIVEAWAYS = 8
"""For each side."""
MOST_CLUSTERS = 100
COPIED_RUN, SHORTEST_COPIED_MESSAGE = 8, 5


def with_odds(records: Sequence[Record]) -> list[Record]:
    """Add the classifier's log odds that a model wrote the reply, for both sides. They are None if it cannot tell."""
    if all("odds" in record.details for record in records):
        return list(records)
    pairs = _pairs(records)
    odds = _held_out_odds(_texts(pairs), tuple(each.details["conversation"] for each in pairs)) if pairs else []
    known = {id(each): [float(odds[at]), float(odds[len(pairs) + at])] for at, each in enumerate(pairs)}
    return [replace(record, details={**record.details, "odds": known.get(id(record))}) for record in records]


def detectability(records: Sequence[Record]) -> Estimate:
    """Return the AUROC of a character n-gram classifier on held-out conversations. Chance is 0.5."""
    if not (pairs := sorted((each for each in with_odds(records) if each.details["odds"]), key=lambda each: each.item)):
        return Estimate()
    from sklearn.metrics import roc_auc_score

    def auroc(some: list[Record]) -> float:
        return float(roc_auc_score([0, 1] * len(some), [odds for each in some for odds in each.details["odds"]]))

    clusters = group(pairs, name_of := clustering(pairs))
    # Leaving out several small clusters at once estimates the same error, in linear time.
    merged = [list(chain(*clusters[start::MOST_CLUSTERS])) for start in range(min(MOST_CLUSTERS, len(clusters)))]
    return jackknife(auroc, merged, [name_of(each[0]) for each in merged])


def giveaways(records: Sequence[Record]) -> Table:
    """Return the character sequences that the classifier relies on most, and the share of replies with each."""
    if not (pairs := _pairs(records)):
        return []
    texts = _texts(pairs)
    fitted = _classifier().fit(texts, [0] * len(pairs) + [1] * len(pairs))
    weights = dict(zip(fitted[0].get_feature_names_out(), fitted[1].coef_[0].tolist(), strict=True))
    table: Table = []
    for side, sign in (("model", 1), ("person", -1)):
        shown: list[str] = []
        for text in sorted(weights, key=lambda text: (-sign * weights[text], text)):
            if len(shown) == GIVEAWAYS or sign * weights[text] <= 0:
                break
            if text.strip(" ") and not any(text in other or other in text for other in shown):
                shown.append(text)
        for text in shown:
            real, model = (fmean(text in each for each in half) for half in (texts[: len(pairs)], texts[len(pairs) :]))
            table.append(
                {"text": repr(text), "points_to": side, "weight": weights[text], "model": model, "person": real}
            )
    return table


def _pairs(records: Sequence[Record]) -> list[Record]:
    """Return the records that have a reply from the model, or none if there are too few."""
    pairs = [record for record in records if record.details["model_reply"]]
    if (
        len({record.item for record in pairs}) < FEWEST_PAIRS
        or len({each.details["conversation"] for each in pairs}) < 2
    ):
        return []
    return sorted(pairs, key=lambda record: (record.item, record.details["model_reply"]))


def _texts(pairs: Sequence[Record]) -> tuple[str, ...]:
    return tuple("\n".join(record.details[side]) for side in ("real_reply", "model_reply") for record in pairs)


def _classifier() -> Any:
    # scikit-learn takes a second to import, which Inspect would pay in every unrelated run.
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    return make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(1, 4), lowercase=False), LogisticRegression())


@lru_cache(maxsize=4)  # the frameworks' tables and ours each ask for the figure
def _held_out_odds(texts: tuple[str, ...], conversations: tuple[str, ...]) -> Any:
    from sklearn.model_selection import GroupKFold, cross_val_predict

    return cross_val_predict(
        _classifier(),
        list(texts),
        [0] * len(conversations) + [1] * len(conversations),
        groups=conversations * 2,
        cv=GroupKFold(min(FOLDS, len(set(conversations)))),
        method="decision_function",
    )


@dataclass(frozen=True)
class Wording:
    """A person's past messages, stripped of case and punctuation, for finding copies."""

    messages: frozenset[str]
    text: str

    @classmethod
    def of(cls, turns: Iterable[Sequence[str]]) -> "Wording":
        folded = [[_fold(message) for message in turn] for turn in turns]
        whole = [" ".join(filter(None, turn)) for turn in folded]
        return cls(frozenset(message for turn in folded for message in turn) | set(whole), f" {' | '.join(whole)} ")

    def is_copied_in(self, reply: Sequence[str]) -> bool:
        """Return whether a reply repeats eight words in a row, or a whole message or turn of five or more."""
        words = _fold(" ".join(reply)).split()
        runs = (" ".join(words[at : at + COPIED_RUN]) for at in range(len(words) - COPIED_RUN + 1))
        wholes = [*map(_fold, reply), " ".join(words)]
        return any(f" {run} " in self.text for run in runs) or any(
            whole in self.messages and len(whole.split()) >= SHORTEST_COPIED_MESSAGE for whole in wholes
        )


@lru_cache(maxsize=64)
def past_wording(person: Person) -> Wording:
    if person.data is None:
        return Wording.of([*(example.reply for example in person.examples), *person.samples])
    return Wording.of(person.chats().own_turns)


def _fold(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(r"['’]", "", text.casefold())))
