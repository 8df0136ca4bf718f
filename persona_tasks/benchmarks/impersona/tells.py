"""Two checks that need no judge: can a classifier tell the replies apart, and does the model copy the history?"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from persona_tasks.benchmarks.core import Record
from persona_tasks.benchmarks.metrics import clustering
from persona_tasks.stats import Estimate, group, jackknife

FEWEST_PAIRS = 20
FOLDS = 5
COPIED_RUN, SHORTEST_COPIED_MESSAGE = 8, 5


def detectability(records: Sequence[Record]) -> Estimate:
    """AUROC of a character n-gram classifier on conversations that it was not fitted to: 0.5 is chance."""
    pairs = sorted(
        (record for record in records if record.details["model_reply"]),
        key=lambda record: (record.item, record.details["model_reply"]),
    )
    conversations = [record.details["conversation"] for record in pairs]
    if len({record.item for record in pairs}) < FEWEST_PAIRS or len(set(conversations)) < 2:
        return Estimate()

    # scikit-learn takes a second to import, which Inspect would pay in every unrelated run.
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.model_selection import GroupKFold, cross_val_predict
    from sklearn.pipeline import make_pipeline

    texts = ["\n".join(record.details[side]) for side in ("real_reply", "model_reply") for record in pairs]
    odds = cross_val_predict(
        make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(1, 4), lowercase=False), LogisticRegression()),
        texts,
        [0] * len(pairs) + [1] * len(pairs),
        groups=conversations * 2,
        cv=GroupKFold(min(FOLDS, len(set(conversations)))),
        method="decision_function",
    )

    def auroc(indices: list[int]) -> float:
        both_sides = indices + [len(pairs) + index for index in indices]
        return float(roc_auc_score([0] * len(indices) + [1] * len(indices), odds[both_sides]))

    cluster = clustering(pairs)
    return jackknife(auroc, group(range(len(pairs)), lambda index: cluster(pairs[index])))


@dataclass(frozen=True)
class Wording:
    """Someone's past words, without case or punctuation."""

    messages: frozenset[str]
    text: str

    @classmethod
    def of(cls, turns: Iterable[Sequence[str]]) -> "Wording":
        folded = [[_fold(message) for message in turn] for turn in turns]
        whole = [" ".join(filter(None, turn)) for turn in folded]
        return cls(frozenset(message for turn in folded for message in turn) | set(whole), f" {' | '.join(whole)} ")

    def is_copied_in(self, reply: Sequence[str]) -> bool:
        """True for eight words in a row from the past, or a whole past message or turn of at least five."""
        words = _fold(" ".join(reply)).split()
        runs = (" ".join(words[at : at + COPIED_RUN]) for at in range(len(words) - COPIED_RUN + 1))
        wholes = [*map(_fold, reply), " ".join(words)]
        return any(f" {run} " in self.text for run in runs) or any(
            whole in self.messages and len(whole.split()) >= SHORTEST_COPIED_MESSAGE for whole in wholes
        )


def _fold(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(r"['’]", "", text.casefold())))
