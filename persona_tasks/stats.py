"""Estimates with cluster-robust standard errors. No result depends on the order of its input."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error. Either is NaN where the data do not define it."""

    value: float = math.nan
    stderr: float = math.nan


class Observation(NamedTuple):
    cluster: str
    value: float
    weight: float = 1.0


def clustered_mean(observations: Iterable[Observation]) -> Estimate:
    """The weighted mean, with the sandwich standard error over clusters and its G/(G-1) correction.

    With one observation per cluster and equal weights, that is the usual s/sqrt(n).
    """
    clusters = group(observations, lambda o: o.cluster)
    total = math.fsum(o.weight for cluster in clusters for o in cluster)
    if total == 0:
        return Estimate()
    mean = math.fsum(o.weight * o.value for cluster in clusters for o in cluster) / total
    if (count := len(clusters)) < 2:
        return Estimate(mean)
    spread = math.fsum(math.fsum(o.weight * (o.value - mean) for o in cluster) ** 2 for cluster in clusters)
    return Estimate(mean, math.sqrt(spread * count / (count - 1)) / total)


def mean_of_cluster_means(observations: Iterable[Observation]) -> Estimate:
    """Average within each cluster, then over clusters, so that a large cluster counts no more than a small one."""
    clusters = group(observations, lambda o: o.cluster)
    return clustered_mean(Observation(cluster[0].cluster, clustered_mean(cluster).value) for cluster in clusters)


def jackknife(statistic: Callable[[list[T]], float], clusters: Sequence[Sequence[T]]) -> Estimate:
    """Any statistic, with the standard error found by leaving out one cluster at a time."""
    value = statistic([member for cluster in clusters for member in cluster])
    if (count := len(clusters)) < 2:
        return Estimate(value)
    without = [
        statistic([member for index, cluster in enumerate(clusters) if index != left_out for member in cluster])
        for left_out in range(count)
    ]
    centre = math.fsum(without) / count
    return Estimate(value, math.sqrt(math.fsum((each - centre) ** 2 for each in without) * (count - 1) / count))


def group(members: Iterable[T], key: Callable[[T], str]) -> list[list[T]]:
    """Members that share a key, in order of first appearance."""
    groups: dict[str, list[T]] = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return list(groups.values())
