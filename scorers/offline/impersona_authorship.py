"""Verify authorship: is a reply written as this person writes, and not as the others in their history do?

All is fitted on the history, the threshold too. The weights were chosen on the newest fifth of Chit-Chat's histories.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy
import regex
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from persona_tasks.benchmarks.impersona.people import is_usable
from persona_tasks.scorers.offline.impersona_fit import Array
from persona_tasks.text.words import spaced

Turn = Sequence[str]
Floats = NDArray[numpy.float64]

FEWEST_TURNS, MOST_TURNS = 8, 4000
"""Bounds on the turns to learn from, for the person and for all others together. The newest are used."""
REJECTED_SHARE = 0.08
"""Target false-rejection rate of the person's own replies, set by cross-validation."""

_FOLDS, _ENOUGH_TO_CALIBRATE = 5, 200
_LONGEST_TEXT = 2000
_VIEW_WEIGHTS = (1.0, 0.8, 0.6)
_SIGNAL_WEIGHTS = numpy.array([1.0, 0.4, 0.05, 0.1, 0.25])
_FAMILIAR = 5
"""Number of the person's turns in which an n-gram must occur to count as fully theirs."""
_SHAPES = {
    r"\p{Ll}+": "a",
    r"\p{Lu}": "A",
    r"\d+": "0",
    r"\p{Han}+": "字",
    r"\p{Hiragana}+": "あ",
    r"\p{Katakana}+": "ア",
}
_SHAPE_PATTERNS = [(regex.compile(pattern), sign) for pattern, sign in _SHAPES.items()]
_TOKEN = regex.compile(r"[\w']+|\S")


@dataclass(frozen=True)
class _Counts:
    """In how many turns each n-gram of one view occurs, for the person and for the others."""

    own: Array
    others: Array

    @cached_property
    def ratio(self) -> Any:
        odds = (self.own + 0.5) / max(self.own.sum(), 1) * max(self.others.sum(), 1) / (self.others + 0.5)
        return numpy.log(odds) * (self.own + self.others > 0)

    @cached_property
    def familiarity(self) -> Any:
        return numpy.log1p(numpy.minimum(self.own, _FAMILIAR))

    def features(self, texts: Any, turns: int) -> Any:
        """Return the texts' TF-IDF, with more weight on what tells the two sides apart."""
        seen = self.own + self.others
        rarity = (numpy.log((1 + turns) / (1 + seen)) + 1) * (seen > 0)
        return normalize(texts.multiply(rarity)).multiply(0.5 + 0.8 * abs(self.ratio))


@dataclass(frozen=True)
class _Fitted:
    """Five signals: a logistic regression, the words' likelihood ratio, and how familiar the text is in each view.

    Familiarity needs no other writer. It rejects a stranger who resembles neither the person nor their only friend.
    """

    views: list[_Counts]
    turns: int
    coefficients: Array
    intercept: float

    @classmethod
    def to(cls, counts: Sequence[Any], is_own: NDArray[numpy.bool_]) -> Self:
        views = [_Counts(each[is_own].sum(axis=0).A1, each[~is_own].sum(axis=0).A1) for each in counts]
        recency = numpy.ones(len(is_own))
        recency[is_own] = numpy.linspace(0.4, 1.6, is_own.sum())  # habits drift, so newer turns weigh more
        classifier = LogisticRegression(C=4, class_weight="balanced", solver="liblinear", dual=True, random_state=0)
        classifier.fit(_features(views, counts, len(is_own)), is_own, sample_weight=recency)
        return cls(views, len(is_own), classifier.coef_[0], float(classifier.intercept_[0]))

    def signals(self, counts: Sequence[Any], sizes: Any) -> Floats:
        """Return each text's signals. `sizes` counts its n-grams in each view, even those that the history lacks."""
        sizes = numpy.maximum(sizes, 1).T
        regression = _features(self.views, counts, self.turns) @ self.coefficients + self.intercept
        ratio = counts[-1] @ self.views[-1].ratio / numpy.sqrt(sizes[-1])
        familiar = [each @ view.familiarity / size for each, view, size in zip(counts, self.views, sizes, strict=True)]
        return numpy.column_stack([regression, ratio, *familiar])


@dataclass(frozen=True)
class Author:
    """One person's way of writing."""

    vocabularies: list[list[str]]
    fitted: _Fitted
    weights: Array
    threshold: float
    spread: float

    @classmethod
    def of(cls, own: Sequence[Turn], others: Sequence[Turn]) -> Self:
        """Fit the person's turns against the others'. Both must be given oldest first."""
        own, others = own[-MOST_TURNS:], others[-MOST_TURNS:]
        texts, vectorizers = list(map(_text, [*own, *others])), _vectorizers()
        counts = [each.fit_transform(texts) for each in vectorizers]
        sizes = numpy.column_stack([each.sum(axis=1).A1 for each in counts])
        is_own = numpy.arange(len(texts)) < len(own)
        age = numpy.concatenate([numpy.arange(len(side)) / len(side) for side in (own, others)])

        tested, signals = [], []
        for held in _folds(age, len(own)):
            fitted = _Fitted.to([each[~held] for each in counts], is_own[~held])
            signals.append(fitted.signals([each[held] for each in counts], sizes[held]))
            tested += numpy.flatnonzero(held).tolist()
        weights = _SIGNAL_WEIGHTS / numpy.maximum(numpy.vstack(signals).std(axis=0), 1e-6)
        scores = dict(zip(tested, numpy.vstack(signals) @ weights, strict=True))
        of_own = {at: score for at, score in scores.items() if is_own[at]}
        like_items = [score for at, score in of_own.items() if is_usable(own[at])]
        calibration = like_items if len(like_items) >= FEWEST_TURNS else list(of_own.values())
        return cls(
            vocabularies=[each.get_feature_names_out().tolist() for each in vectorizers],
            fitted=_Fitted.to(counts, is_own),
            weights=weights,
            threshold=float(numpy.quantile(calibration, REJECTED_SHARE, method="weibull")) - 1e-6,
            spread=max(float(numpy.std(calibration)), 0.5),
        )

    def margins(self, turns: Sequence[Turn]) -> list[float]:
        """Return how far each turn lies above the threshold, in standard deviations of the person's own replies."""
        texts = list(map(_text, turns))
        sizes = [[len(set(each.build_analyzer()(text))) for each in self._readers] for text in texts]
        signals = self.fitted.signals([each.transform(texts) for each in self._readers], numpy.array(sizes))
        return list(map(float, (signals @ self.weights - self.threshold) / self.spread))

    @cached_property
    def _readers(self) -> list[Any]:
        return [each.set_params(vocabulary=own) for each, own in zip(_vectorizers(), self.vocabularies, strict=True)]


def _features(views: Sequence[_Counts], counts: Sequence[Any], turns: int) -> Any:
    parts = zip(views, counts, _VIEW_WEIGHTS, strict=True)
    return sparse.hstack([weight * view.features(texts, turns) for view, texts, weight in parts], format="csr")


def _folds(age: Floats, own: int) -> Iterator[NDArray[numpy.bool_]]:
    """Yield stretches of the history to hold out, from the newest back, until enough own turns were in one."""
    for step in range(min(_FOLDS, -(-_ENOUGH_TO_CALIBRATE * _FOLDS // own))):
        yield (age * _FOLDS).astype(int) == _FOLDS - 1 - step


def _vectorizers() -> list[Any]:
    """Return three views of a text: its characters, its shape of case and punctuation, and its words."""
    return [
        CountVectorizer(analyzer="char", ngram_range=(1, 4), lowercase=False, binary=True),
        CountVectorizer(analyzer="char", ngram_range=(1, 5), preprocessor=_shape, binary=True),
        CountVectorizer(tokenizer=_tokens, token_pattern=None, ngram_range=(1, 2), lowercase=False, binary=True),
    ]


def _text(turn: Turn) -> str:
    lines = (line.strip() for message in turn for line in message.split("\n"))
    return "\x02" + "\n".join(filter(None, lines))[:_LONGEST_TEXT] + "\x03"  # the marks show how it starts and ends


def _shape(text: str) -> str:
    for pattern, sign in _SHAPE_PATTERNS:
        text = pattern.sub(sign, text)
    return text


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(spaced(text))
