"""The usual ways to fold records into a metric."""

from collections.abc import Callable, Iterable, Sequence

from persona_tasks.benchmarks.core import Metric, Record
from persona_tasks.stats import Estimate, Observation, clustered_mean


def mean(
    name: str,
    *,
    higher_is_better: bool | None = None,
    weighted: bool = False,
    estimator: Callable[[Iterable[Observation]], Estimate] = clustered_mean,
) -> Metric:
    """The mean of the value `name` over the records that have one."""

    def estimate(records: Sequence[Record]) -> Estimate:
        scored = [(record, value) for record in records if (value := record.values[name]) is not None]
        cluster = clustering([record for record, _ in scored])
        return estimator(
            Observation(cluster(record), value, record.weight if weighted else 1.0) for record, value in scored
        )

    return Metric(name, estimate, higher_is_better)


def clustering(records: Sequence[Record]) -> Callable[[Record], str]:
    """What to cluster on. A run of one instrument, character or person speaks of that one alone, so of its items."""
    if len({record.cluster for record in records}) > 1:
        return lambda record: record.cluster
    return lambda record: record.item


UNSCORED_RATE = mean("unscored_rate", higher_is_better=False)
