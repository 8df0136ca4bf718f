"""Compare two estimates on the same clusters, and correct p-values for their number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

from persona_tasks.stats.estimates import ROUNDING, Estimate, from_influence
from persona_tasks.stats.intervals import RATE, Span, interval_within, moved, unseen_share

_NODES = 256
_NEXT_TO_NONE = 1e-9


@dataclass(frozen=True)
class Difference:
    """The second of two estimates minus the first."""

    estimate: Estimate
    span: Span | None
    """The span of the metric, not of the difference."""
    items: int
    changes: tuple[float, ...]
    """The change in each cluster's mean, where that is known."""

    def p_value(self) -> float:
        """Return the two-sided p-value against 0."""
        from scipy.special import betainc  # slow to import

        if self._is_of_proportions:  # McNemar's exact test
            fewer, more = sorted(self._discordant)
            return min(1.0, 2 * float(betainc(more, fewer + 1, 0.5))) if more else 1.0
        return max(self.estimate.p_value(), self._least_p)

    def interval(self, comparisons: int = 1) -> Span:
        """Return the 95% interval, with a Bonferroni correction if several are shown together."""
        value, tail = self.estimate.value, 0.025 / comparisons
        if self._is_of_proportions:
            rose, fell = self._discordant
            return -_upper_end(fell, rose, self.items, tail), _upper_end(rose, fell, self.items, tail)
        if self.span is None or math.isnan(value + self.estimate.stderr):
            return interval_within(self.estimate, None, comparisons)
        # Student's interval sees only the changes that happened, so with few or none it is far too narrow.
        width, (low, high) = float(self.span[1] - self.span[0]), self.estimate.interval(comparisons)
        share = max(1 / (self.estimate.clusters + 1), unseen_share(self.items, comparisons))
        least, most = moved(value, (-width, width), share)
        is_shown = self.p_value() < 2 * tail
        if not (is_shown and high - low > ROUNDING and low > 0):
            low = min(low, least) if is_shown else min(low, least, 0.0)
        if not (is_shown and high - low > ROUNDING and high < 0):
            high = max(high, most) if is_shown else max(high, most, 0.0)
        if self.span == RATE and ROUNDING < abs(value) < 1:  # a rare change is skewed away from 0
            far = math.copysign(_upper_end(abs(value) * self.items, 0, self.items, tail), value)
            low, high = min(low, far), max(high, far)
        return max(-width, low), min(width, high)

    @property
    def _is_of_proportions(self) -> bool:
        """Whether this is a rate over independent items."""
        return self.span == RATE and len(self.changes) == self.items > 1

    @property
    def _discordant(self) -> tuple[float, float]:
        """The numbers of items that rose and that fell. A share of a label counts as that much of an item."""
        return math.fsum(max(0, each) for each in self.changes), math.fsum(max(0, -each) for each in self.changes)

    @property
    def _least_p(self) -> float:
        """If only a few clusters moved with the difference, chance would move them all that way so often."""
        along = sum(each * self.estimate.value > ROUNDING for each in self.changes)
        return min(1.0, 2 * 0.5**along) if 2 * along < len(self.changes) else 0.0


def paired_difference(first: Estimate, second: Estimate, span: Span | None, items: int) -> Difference:
    """Return the second estimate minus the first, paired by cluster."""
    value, names = second.value - first.value, first.cluster_influence.keys() | second.cluster_influence.keys()
    if not (first.cluster_influence and second.cluster_influence):
        return Difference(Estimate(value), span, items, ())
    influence = {name: second.cluster_influence.get(name, 0) - first.cluster_influence.get(name, 0) for name in names}
    has_means = first.cluster_means.keys() == second.cluster_means.keys() == names
    changes = tuple(second.cluster_means[name] - first.cluster_means[name] for name in names if has_means)
    return Difference(from_influence(value, influence), span, items, changes)


def _upper_end(rose: float, fell: float, items: int, tail: float) -> float:
    """Return the upper end of the difference of two paired proportions.

    It is a quantile of the difference under a Dirichlet distribution of the three counts, with one more item that rose.
    That is Clopper and Pearson's construction. So it agrees with the exact test, and moves up with every item.
    """
    return _quantile(rose + 1, fell, items - rose - fell, 1 - tail)


def _quantile(first: float, second: float, rest: float, level: float) -> float:
    """Return a quantile of the first share minus the second, by integrating over the smaller of them."""
    from scipy.optimize import brentq  # slow to import
    from scipy.special import betainc, betaincinv

    if second > first:
        return -_quantile(second, first, rest, 1 - level)
    second, rest, (nodes, weights) = max(second, _NEXT_TO_NONE), max(rest, _NEXT_TO_NONE), _quadrature()
    shares = betaincinv(second, first + rest, nodes)

    def excess(difference: float) -> float:
        return float(weights @ betainc(first, rest, ((difference + shares) / (1 - shares)).clip(0, 1))) - level

    return float(brentq(excess, -1, 1))


@cache
def _quadrature() -> tuple[Any, Any]:
    """Return Gauss and Legendre's nodes and weights from 0 to 1."""
    from scipy.special import roots_sh_legendre

    nodes, weights = roots_sh_legendre(_NODES)
    return nodes, weights


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct p-values for their number, by Holm's rule. One that is NaN stays so, and does not count."""
    known = sorted(p for p in p_values if not math.isnan(p))
    raised = accumulate((min(1.0, p * (len(known) - at)) for at, p in enumerate(known)), max)
    corrected = dict(zip(known, raised, strict=True))
    return [corrected.get(p, p) for p in p_values]
