"""Compute estimates with cluster-robust standard errors. No result depends on the order of its input."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

T = TypeVar("T")

ROUNDING = 1e-12
SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error. Either is NaN where the data do not define it."""

    value: float = math.nan
    stderr: float = math.nan
    clusters: int = 0
    lowest_of: int = 1
    """The number of figures of which this is the lowest. The lowest of several tends to lie below its true value."""
    cluster_influence: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    """Each cluster's contribution to the standard error, by name. Their squares add up to the variance."""
    cluster_means: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    """Each cluster's mean, by name, if the figure is a mean."""
    independent_stderr: float = field(default=0.0, compare=False, repr=False)
    """What the standard error would be if the observations of a cluster were independent, where that is known."""
    effective_clusters: float = field(default=0.0, compare=False, repr=False)
    """Kish's number of equal clusters that these unequal ones are worth, where that is known."""

    def cells(self, name: str) -> dict[str, float]:
        return {name: self.value, f"{name}_stderr": self.stderr}

    def with_interval(self, name: str, interval: tuple[float, float] | None = None) -> dict[str, float]:
        low, high = interval or self.interval()
        return {name: self.value, f"{name}_low": low, f"{name}_high": high}

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        """Return the 95% interval from Student's t, with a Bonferroni correction if several are shown together."""
        from scipy.special import stdtrit  # slow to import

        # If the figures are truly equal, nearly all misses are above the interval, so that side may have the whole 5%.
        tails = [0.025 / comparisons, 0.05 / max(2, self.lowest_of) / comparisons]
        below, above = (-stdtrit(self._freedom, tails)).tolist()
        return self.value - below * self.stderr, self.value + above * self.stderr

    def p_value(self) -> float:
        """Return the two-sided p-value against 0. If all clusters agree exactly, the sign test is used."""
        from scipy.special import stdtr  # slow to import

        if math.isnan(self.value + self.stderr):
            return math.nan
        if abs(self.value) < ROUNDING:
            return 1.0
        tail = stdtr(self._freedom, -abs(self.value) / self.stderr) if self.stderr > ROUNDING else 0.5**self.clusters
        return min(1.0, 2 * float(tail))

    @property
    def _freedom(self) -> int:
        return max(1, self.clusters - 1)


class Observation(NamedTuple):
    cluster: str
    value: float
    weight: float = 1.0


def clustered_mean(observations: Iterable[Observation]) -> Estimate:
    """Return the weighted mean, with the sandwich standard error over clusters and its G/(G-1) correction.

    With one observation per cluster and equal weights, that is the usual s/sqrt(n).
    """
    clusters = group(observations, lambda o: o.cluster)
    total = math.fsum(o.weight for cluster in clusters for o in cluster)
    if total == 0:
        return Estimate()
    mean = math.fsum(o.weight * o.value for cluster in clusters for o in cluster) / total
    if (count := len(clusters)) < 2:
        return Estimate(mean)
    scale = math.sqrt(count / (count - 1)) / total
    residuals = {own[0].cluster: [o.weight * (o.value - mean) for o in own] for own in clusters}
    return replace(
        from_influence(mean, {name: scale * math.fsum(own) for name, own in residuals.items()}),
        cluster_means={own[0].cluster: _weighted_mean(own) for own in clusters},
        independent_stderr=math.sqrt(math.fsum(each**2 for own in residuals.values() for each in own)) / total,
        effective_clusters=total**2 / math.fsum(math.fsum(o.weight for o in own) ** 2 for own in clusters),
    )


def _weighted_mean(observations: Sequence[Observation]) -> float:
    total = math.fsum(o.weight for o in observations)
    return math.fsum(o.weight * o.value for o in observations) / total if total else 0.0


def from_influence(value: float, cluster_influence: Mapping[str, float]) -> Estimate:
    return Estimate(
        value,
        math.sqrt(math.fsum(each**2 for each in cluster_influence.values())),
        len(cluster_influence),
        cluster_influence=cluster_influence,
    )


def mean_of_cluster_means(observations: Iterable[Observation]) -> Estimate:
    """Average within each cluster, then over clusters, so that a large cluster counts no more than a small one."""
    clusters = group(observations, lambda o: o.cluster)
    return clustered_mean(Observation(cluster[0].cluster, clustered_mean(cluster).value) for cluster in clusters)


def jackknife(
    statistic: Callable[[list[T]], float], clusters: Sequence[Sequence[T]], names: Sequence[str] = ()
) -> Estimate:
    """Estimate any statistic, and find its standard error by leaving out one cluster at a time.

    The clusters need `names` only for a paired difference.
    """
    value = statistic([member for cluster in clusters for member in cluster])
    if (count := len(clusters)) < 2:
        return Estimate(value)
    without = [
        statistic([member for index, cluster in enumerate(clusters) if index != left_out for member in cluster])
        for left_out in range(count)
    ]
    return _jackknifed(value, without, names)


def jackknife_of_sums(
    statistic: Callable[[list[float]], float], clusters: Sequence[Sequence[float]], names: Sequence[str] = ()
) -> Estimate:
    """Compute the jackknife in linear time, for a statistic that depends only on sums over the clusters."""
    if not clusters:
        return Estimate()
    totals = [math.fsum(column) for column in zip(*clusters, strict=True)]
    if len(clusters) < 2:
        return Estimate(statistic(totals))
    without = [statistic([total - own for total, own in zip(totals, each, strict=True)]) for each in clusters]
    return _jackknifed(statistic(totals), without, names)


def _jackknifed(value: float, without: Sequence[float], names: Sequence[str]) -> Estimate:
    count = len(without)
    centre = math.fsum(without) / count
    cluster_influence = ((centre - each) * math.sqrt((count - 1) / count) for each in without)
    return from_influence(value, dict(zip(names or map(str, range(count)), cluster_influence, strict=True)))


def dispersion(samples: Iterable[Sequence[float]]) -> float:
    """Return the variance within samples of values from 0 to 1, relative to coin flips with the same means.

    A sample of n such values is as informative as n / dispersion flips. With little data the result is near 1.
    """
    sized = [(len(each), math.fsum(each) / len(each), each) for each in samples if len(each) > 1]
    squares = math.fsum((value - mean) ** 2 for _, mean, each in sized for value in each)
    share, prior = 1.0, 0.25
    for _ in range(20):  # mean * (1 - mean) is itself too low by share / n, so the two are solved together
        binomial = math.fsum((n - 1) * mean * (1 - mean) / (1 - share / n) for n, mean, _ in sized)
        share = min(1.0, (squares + prior) / (binomial + prior))
    return share


def group(members: Iterable[T], key: Callable[[T], str]) -> list[list[T]]:
    """Group the members by a key, in order of first appearance."""
    groups: dict[str, list[T]] = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return list(groups.values())
