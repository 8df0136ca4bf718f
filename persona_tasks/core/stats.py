"""Compute estimates with cluster-robust standard errors. No result depends on the order of its input."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import NormalDist
from typing import NamedTuple, TypeVar

T = TypeVar("T")

ROUNDING = 1e-12


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error. Either is NaN where the data do not define it."""

    value: float = math.nan
    stderr: float = math.nan
    clusters: int = 0
    lowest_of: int = 1
    """Above 1 for the lowest of several figures, which tends to lie below its true value."""
    cluster_influence: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    """Each cluster's contribution to the standard error, by name. Their squares add up to the variance."""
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
        from scipy.stats import t  # slow to import

        # If the figures are truly equal, nearly all misses are above the interval, so that side may have the whole 5%.
        below, above = t.isf([0.025 / comparisons, 0.05 / max(2, self.lowest_of) / comparisons], self._freedom).tolist()
        return self.value - below * self.stderr, self.value + above * self.stderr

    def p_value(self) -> float:
        """Return the two-sided p-value against 0. If all clusters agree exactly, the sign test is used."""
        from scipy.stats import t  # slow to import

        if math.isnan(self.value + self.stderr):
            return math.nan
        if abs(self.value) < ROUNDING:
            return 1.0
        one_side = t.sf(abs(self.value) / self.stderr, self._freedom) if self.stderr > ROUNDING else 0.5**self.clusters
        return min(1.0, 2 * float(one_side))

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
        _from_influence(mean, {name: scale * math.fsum(own) for name, own in residuals.items()}),
        independent_stderr=math.sqrt(math.fsum(each**2 for own in residuals.values() for each in own)) / total,
        effective_clusters=total**2 / math.fsum(math.fsum(o.weight for o in own) ** 2 for own in clusters),
    )


def paired_difference(first: Estimate, second: Estimate) -> Estimate:
    """Return the second estimate minus the first, paired by cluster."""
    if not (first.cluster_influence and second.cluster_influence):
        return Estimate(second.value - first.value)
    names = first.cluster_influence.keys() | second.cluster_influence.keys()
    return _from_influence(
        second.value - first.value,
        {name: second.cluster_influence.get(name, 0) - first.cluster_influence.get(name, 0) for name in names},
    )


def _from_influence(value: float, cluster_influence: Mapping[str, float]) -> Estimate:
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
    return _from_influence(value, dict(zip(names or map(str, range(count)), cluster_influence, strict=True)))


def krippendorff_alpha(clusters: Sequence[Sequence[Sequence[Sequence[float]]]]) -> Estimate:
    """Return Krippendorff's alpha, from clusters of units that each hold their ratings.

    A rating is a vector. Distances are squared, which gives the interval alpha for one number and the nominal alpha
    for 0/1 indicators.
    """

    def sums(unit: Sequence[Sequence[float]]) -> list[float]:
        squares = math.fsum(value**2 for rating in unit for value in rating)
        totals = [math.fsum(column) for column in zip(*unit, strict=True)]
        within = (len(unit) * squares - math.fsum(total**2 for total in totals)) / (len(unit) - 1)
        return [len(unit), within, squares, *totals]

    def alpha(totals: list[float]) -> float:
        count, within, squares, *columns = totals
        overall = count * squares - math.fsum(total**2 for total in columns)
        return 1 - (count - 1) * within / overall if overall > 1e-9 else math.nan

    paired = ([sums(unit) for unit in cluster if len(unit) > 1] for cluster in clusters)
    return jackknife_of_sums(alpha, [list(map(math.fsum, zip(*each, strict=True))) for each in paired if each])


def intraclass_correlation(clusters: Sequence[Sequence[Sequence[float]]], *, of_mean: bool = False) -> Estimate:
    """Return Shrout and Fleiss's ICC(2,1), or ICC(2,k) for the raters' mean.

    Each cluster holds rows, and each row holds one rating from every rater.
    """

    def icc(totals: list[float]) -> float:
        rows, squares, row_squares, *columns = totals
        raters, grand = len(columns), math.fsum(columns) ** 2 / (rows * len(columns))
        if rows < 2 or squares - grand < 1e-9:
            return math.nan
        of_rows, of_raters = row_squares / raters - grand, math.fsum(each**2 for each in columns) / rows - grand
        error = (squares - grand - of_rows - of_raters) / ((rows - 1) * (raters - 1))
        between, bias = of_rows / (rows - 1), (of_raters / (raters - 1) - error) / rows
        whole = between + bias if of_mean else between + (raters - 1) * error + raters * bias
        return (between - error) / whole if whole > 1e-9 else math.nan

    sums = ([[1, math.fsum(each**2 for each in row), math.fsum(row) ** 2, *row] for row in rows] for rows in clusters)
    return jackknife_of_sums(icc, [list(map(math.fsum, zip(*each, strict=True))) for each in sums if each])


def mutual_information(clusters: Sequence[Sequence[tuple[float, float]]]) -> tuple[Estimate, float]:
    """Return the mutual information of two discrete variables in bits, and its value by chance alone."""
    cells = sorted({pair for cluster in clusters for pair in cluster})
    if not cells:
        return Estimate(), math.nan

    def bits(counts: list[float]) -> float:
        rows: dict[float, float] = defaultdict(float)
        columns: dict[float, float] = defaultdict(float)
        for (row, column), count in zip(cells, counts, strict=True):
            rows[row] += count
            columns[column] += count
        total = math.fsum(counts)
        filled = ((cell, count) for cell, count in zip(cells, counts, strict=True) if count)
        return (
            math.fsum(n * math.log2(n * total / (rows[row] * columns[column])) for (row, column), n in filled) / total
        )

    freedom = math.prod(len(set(values)) - 1 for values in zip(*cells, strict=True))
    estimate = jackknife_of_sums(bits, [[cluster.count(cell) for cell in cells] for cluster in clusters if cluster])
    return estimate, freedom / (2 * math.log(2) * sum(map(len, clusters)))


def wilson_interval(share: float, count: float) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share. It stays between 0 and 1, and never has zero width."""
    if count == 0:
        return math.nan, math.nan
    prior = NormalDist().inv_cdf(0.975) ** 2 / count
    centre, radius = share + prior / 2, math.sqrt(prior * share * (1 - share) + prior**2 / 4)
    return max(0.0, min(share, (centre - radius) / (1 + prior))), min(1.0, max(share, (centre + radius) / (1 + prior)))


def effective_count(share: Estimate, count: int) -> float:
    """Return the effective sample size of clustered trials. If they do not vary, each cluster counts once."""
    if not share.stderr > 0:
        return count if 0 < share.value < 1 else share.clusters
    return min(count, share.value * (1 - share.value) / share.stderr**2)


def share_interval(share: Estimate, count: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share of clustered trials, with Korn and Graubard's correction."""
    from scipy.stats import t  # slow to import

    if share.clusters < 2:
        return math.nan, math.nan
    of_trials, of_clusters = t.isf(0.025, [count - 1, share.clusters - 1]).tolist()
    return wilson_interval(share.value, effective_count(share, count) * (of_trials / of_clusters) ** 2)


def newcombe_interval(first: float, first_count: float, second: float, second_count: float) -> tuple[float, float]:
    """Return Newcombe's 95% interval for the difference of two independent shares."""
    (first_low, first_high), (second_low, second_high) = map(
        wilson_interval, (first, second), (first_count, second_count)
    )
    return (
        first - second - math.hypot(first - first_low, second_high - second),
        first - second + math.hypot(first_high - first, second - second_low),
    )


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct p-values for their number, by Holm's rule. One that is NaN stays so, and does not count."""
    order = sorted((at for at, p in enumerate(p_values) if not math.isnan(p)), key=p_values.__getitem__)
    corrected, highest = [math.nan] * len(p_values), 0.0
    for place, at in enumerate(order):
        corrected[at] = highest = min(1.0, max(highest, (len(order) - place) * p_values[at]))
    return corrected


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
