"""Paired differences between runs on the same items."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.records import Metric, Record, Table, without_nan
from persona_tasks.core.stats import Estimate, paired_difference
from persona_tasks.results.comparability import why_not_comparable
from persona_tasks.results.logs import read_answers
from persona_tasks.results.runs import Result, records_of

SIGNIFICANCE = 0.05


class Paired(NamedTuple):
    items: int
    first: float
    second: float
    difference: Estimate


def paired(metric: Metric, first: Sequence[Record], second: Sequence[Record]) -> Paired:
    """On the items that both runs have a value for, since leaving out the hard ones would flatter either."""
    name = metric.rests_on or metric.name
    scored = [{each.item for each in run if each.values.get(name, 0) is not None} for run in (first, second)]
    common = scored[0] & scored[1]
    a, b = (metric.estimate([each for each in run if each.item in common]) for run in (first, second))
    return Paired(len(common), a.value, b.value, paired_difference(a, b))


def match_runs(first: Sequence[Result], second: Sequence[Result]) -> list[tuple[Result, Result]]:
    """By task."""
    pairs = []
    for task in dict.fromkeys(each.task for each in first):
        sides = [[each for each in side if each.task == task] for side in (first, second)]
        if not sides[1]:
            continue
        if crowded := next((side for side in sides if len(side) > 1), None):
            logs = "".join(f"\n  {each.log}" for each in crowded)
            raise PersonaTasksError(f"One side has several runs of {task}. Name one of these files:{logs}")
        (a,), (b,) = sides
        if unscored := next((each for each in (a, b) if not each.tables), None):
            raise PersonaTasksError(f"{unscored.log} was not scored.")
        if reason := why_not_comparable(a.provenance, b.provenance):
            raise PersonaTasksError(f"The two runs of {task} cannot be compared: {reason}.")
        pairs.append((a, b))
    if not pairs:
        tasks = (", ".join(dict.fromkeys(each.task for each in side)) for side in (first, second))
        raise PersonaTasksError(f"The two have no task in common: {' against '.join(tasks)}.")
    return pairs


def compare(pairs: Sequence[tuple[Result, Result]]) -> Table:
    """B less A. Intervals and p-values are corrected for all rows together."""
    rows = []
    for a, b in pairs:
        first, second = (records_of(read_answers(each)) for each in (a, b))
        if not {each.item for each in first} & {each.item for each in second}:
            raise PersonaTasksError(f"The two runs of {a.task} have no item in common.")
        rows += [(a.task, metric.name, paired(metric, first, second)) for metric in a.benchmark.metrics]
    count = max(1, sum(not math.isnan(each.difference.stderr) for _, _, each in rows))
    return [
        without_nan(
            {"task": task, "metric": metric, "items": each.items, "a": each.first, "b": each.second}
            | each.difference.cells("difference")
            | each.difference.with_interval("difference", each.difference.interval(count))
            | {"p": (p := each.difference.p_value(count)), "differs": p < SIGNIFICANCE}
        )
        for task, metric, each in rows
    ]
