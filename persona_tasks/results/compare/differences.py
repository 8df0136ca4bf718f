"""Compute paired differences between runs on the same items."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeVar

from persona_tasks.benchmarks.panels import metric_named
from persona_tasks.core.benchmark import AnyBenchmark
from persona_tasks.core.records import Metric, Record, Table, without_nan
from persona_tasks.errors import PersonaTasksError
from persona_tasks.results.comparability import variation, why_not_comparable
from persona_tasks.results.compare.rules import Figure
from persona_tasks.results.compare.unscored import unknown_items
from persona_tasks.results.runs import Result, records_of
from persona_tasks.stats.estimates import SIGNIFICANCE, Estimate
from persona_tasks.stats.paired import Difference, holm, paired_difference

_MOST_LISTED = 40

K = TypeVar("K")
Pair = tuple[Result, Result]


class Paired(NamedTuple):
    items: frozenset[str]
    """The items that both runs have a value for."""
    unscored: frozenset[str]
    """The items of both runs whose value is not known, or not wholly, in one of them."""
    left_out: int
    """The number of items that are unscored in either run, or that only one run has."""
    first: float
    second: float
    difference: Difference


def paired(benchmark: AnyBenchmark, metric: Metric, first: Sequence[Record], second: Sequence[Record]) -> Paired:
    """Compare two runs on the items that both have a value for, since the ones left out may be the hard ones."""
    valued = [_with_a_value(metric, each) for each in (first, second)]
    unknown = unknown_items(benchmark, metric, [*first, *second])
    items, asked_of_both = valued[0] & valued[1], {each.item for each in first} & {each.item for each in second}
    a, b = (metric.estimate([each for each in run if each.item in items]) for run in (first, second))
    left_out = len((valued[0] | valued[1] | unknown) - items)
    difference = paired_difference(a, b, metric.span, len(items))
    return Paired(items, frozenset(unknown & asked_of_both), left_out, a.value, b.value, difference)


def differing_pairs(metric: Metric, runs: Mapping[K, Sequence[Record]]) -> dict[tuple[K, K], float]:
    """Return the second run minus the first for the pairs that differ by more than noise, by Holm's rule."""
    valued = {key: _with_a_value(metric, run) for key, run in runs.items()}

    @cache
    def estimate(key: K, items: frozenset[str]) -> Estimate:
        return metric.estimate([each for each in runs[key] if each.item in items])

    def difference(first: K, second: K) -> Difference:
        items = valued[first] & valued[second]
        return paired_difference(estimate(first, items), estimate(second, items), metric.span, len(items))

    found = {keys: difference(*keys) for keys in combinations(runs, 2)}
    p_values = holm([each.p_value() for each in found.values()])
    return {keys: found[keys].estimate.value for keys, p in zip(found, p_values, strict=True) if p < SIGNIFICANCE}


def comparable_records(result: Result, row: tuple[str, str] | None = None) -> list[Record]:
    """Return a run's records as a bundle would hold them, so that logs and bundles give the same differences.

    Args:
        row: A breakdown's first column and a value in it, to get that row's records alone.
    """
    answered = [each for each in result.answers() if each.record is not None]
    records = result.benchmark.privacy.with_derived(records_of(answered))
    if row is None:
        return records
    column, wanted = row
    values = [each.groups([column]).get(column) for each in answered]
    if not any(values):  # as in the Jung test, where each item is a row
        named = {each.get(column) for table in result.tables.values() for each in table}
        values = [each.item if each.item in named else None for each in records]
    if not any(values):
        raise PersonaTasksError(f"No breakdown of {result.task} groups its items by {column!r}.")
    exact = wanted in values
    own = [r for r, value in zip(records, values, strict=True) if value == wanted or _alike(value, wanted) > exact]
    if not own:
        known = ", ".join(sorted(set(filter(None, values)))[:_MOST_LISTED])
        raise PersonaTasksError(f"{result.label} has no {column} {wanted!r}. It has: {known}.")
    return own


def _alike(value: str | None, wanted: str) -> bool:
    return (value or "").casefold() == wanted.casefold()


def metrics_of(first: Result, *others: Result) -> dict[str, Metric]:
    """Return the metrics that all these runs have. To compare runs, a benchmark may add some from their data."""
    added = first.benchmark.reporting.compared(comparable_records(first)) if others else ()
    shared = (name for name in first.metrics if all(name in each.metrics for each in others))
    return {each.name: each for each in (*added, *(metric_named(first.benchmark, name) for name in shared))}


def match_runs(first: Sequence[Result], second: Sequence[Result]) -> list[Pair]:
    """Pair the runs by task. Several runs of a task are paired by their settings, if both sides have the same ones."""
    pairs = []
    for task in dict.fromkeys(each.task for each in first):
        a, b = ([each for each in side if each.task == task] for side in (first, second))
        pairs += _match(task, a, b) if b else []
    if not pairs:
        tasks = (", ".join(dict.fromkeys(each.task for each in side)) for side in (first, second))
        raise PersonaTasksError(f"The two have no task in common: {' against '.join(tasks)}.")
    for pair in pairs:
        if unscored := next((each for each in pair if not each.tables), None):
            raise PersonaTasksError(f"{unscored.log} was not scored.")
        if reason := why_not_comparable(*(each.provenance for each in pair)):
            raise PersonaTasksError(f"The two runs of {pair[0].task} cannot be compared: {reason}.")
    return pairs


def compare(pairs: Sequence[Pair], metrics: Sequence[str] = (), required: Collection[Figure] = ()) -> list[Table]:
    """Return a table of B minus A for each pair, corrected over the rows of all the tables.

    Args:
        metrics: The metrics to compare. With none here and none required, all are.
        required: Further figures, which rules name.
    """
    chosen, found, known = [*map(Figure, metrics), *required], [], []
    for at, (a, b) in enumerate(pairs):
        records = cache(lambda row, a=a, b=b: (comparable_records(a, row), comparable_records(b, row)))
        if not set.intersection(*({each.item for each in side} for side in records(None))):
            raise PersonaTasksError(f"The two runs of {a.task} have no item in common.")
        for name, metric in metrics_of(a, b).items():
            known.append(name)
            rows = [each.row for each in chosen if each.metric == name and each.is_of(a.task)] if chosen else [None]
            for row in dict.fromkeys(rows):
                found.append((at, Figure(name, row=row).name, paired(a.benchmark, metric, *records(row))))
    if unknown := [name for name in metrics if name not in known]:
        raise PersonaTasksError(f"No run has a metric {unknown[0]!r}. They have: {', '.join(dict.fromkeys(known))}.")
    raw = [each.difference.p_value() for _, _, each in found]
    count = max(1, sum(not math.isnan(p) for p in raw))
    tables: list[Table] = [[] for _ in pairs]
    for (at, name, each), p_raw, p in zip(found, raw, holm(raw), strict=True):
        line = {"task": pairs[at][0].task, "metric": name, "items": len(each.items), "left_out": each.left_out}
        line |= {"a": each.first, "b": each.second} | each.difference.estimate.cells("difference")
        line |= each.difference.estimate.with_interval("difference", each.difference.interval(count))
        tables[at].append(without_nan(line | {"p_raw": p_raw, "p": p, "differs": p < SIGNIFICANCE}))
    return tables


def comparisons_in(rows: Table) -> int:
    """Return the number of differences that the intervals of these rows are corrected for."""
    return max(1, sum(row["p_raw"] is not None for row in rows))


def without_task(table: Table) -> Table:
    return [{name: value for name, value in row.items() if name != "task"} for row in table]


def _with_a_value(metric: Metric, records: Sequence[Record]) -> frozenset[str]:
    name = metric.rests_on or metric.name
    return frozenset(each.item for each in filter(metric.covers, records) if each.values.get(name, 0) is not None)


def _match(task: str, first: Sequence[Result], second: Sequence[Result]) -> list[Pair]:
    if len(first) == len(second) == 1:
        return [(first[0], second[0])]
    keys: list[Callable[[Result], object]] = [
        lambda each: (*variation(each.provenance),),
        lambda each: (*variation(each.provenance), each.setup.model),
        lambda each: _own_settings(each, first if any(each is one for one in first) else second),
    ]
    for key in keys:
        a, b = ({key(each): each for each in side} for side in (first, second))
        if a.keys() == b.keys() and len(a) == len(first) == len(second):
            return [(a[each], b[each]) for each in a]
    logs = "".join(f"\n  {each.log} ({each.label})" for each in (first if len(first) > 1 else second))
    raise PersonaTasksError(f"One side has several runs of {task}. Name one of these files:{logs}")


def _own_settings(run: Result, side: Sequence[Result]) -> frozenset[str]:
    """Return what tells a run from the others on its side. What they all share is what is being compared."""
    shared = set.intersection(*(set(variation(each.provenance)) for each in side))
    return frozenset(variation(run.provenance)) - shared
