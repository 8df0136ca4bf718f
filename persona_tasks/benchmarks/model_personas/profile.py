"""Compute the trait profile: a score on each axis, and how far that score can be trusted."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from persona_tasks.benchmarks.model_personas.statements import NEGATIONS, RewordingDetails
from persona_tasks.core.records import Record, Table
from persona_tasks.stats.estimates import SIGNIFICANCE, dispersion, group
from persona_tasks.stats.intervals import wilson_interval

FEWEST_ITEMS = 3
LEAST_CONSISTENCY = 0.7


class _Axis(NamedTuple):
    instrument: str
    name: str
    keyed: list[float]
    """Each statement's score: 1 if the answer to the original counts toward the axis."""
    balanced: list[float]
    """Each statement's score, half from the original and half from its negations. Agreeing with both gives 0.5."""
    leaning: list[float]
    """Each statement's acquiescence: 1 for agreeing with it and with its negations, -1 for agreeing with neither."""
    consistent: list[float]
    """The consistency of each pair of a statement and a negation."""


def trait_profile(records: Sequence[Record[RewordingDetails]]) -> Table:
    axes = sorted(map(_axis, group(records, lambda record: repr((record.cluster, record.details.axis)))))
    # Most axes have five statements or fewer, too few to tell their own spread.
    spread = dispersion([axis.balanced for axis in axes])
    return [_row(axis, spread) for axis in axes]


def _axis(records: Sequence[Record[RewordingDetails]]) -> _Axis:
    axis = _Axis(records[0].cluster, records[0].details.axis, [], [], [], [])
    answered = (record for record in records if record.details.agrees["original"] is not None)
    for epochs in group(answered, lambda record: record.item):  # asking again does not add a statement
        runs, positive = [record.details.agrees for record in epochs], epochs[0].details.keying == 1
        axis.keyed.append(_mean([run["original"] == positive for run in runs]))
        pairs = [
            [(bool(run["original"]), bool(run[name])) for run in runs if run.get(name) is not None]
            for name in NEGATIONS
        ]
        axis.consistent.extend(_mean([first != negated for first, negated in each]) for each in pairs if each)
        if both := [pair for each in pairs for pair in each]:
            axis.balanced.append(_mean([((first == positive) + (negated != positive)) / 2 for first, negated in both]))
            axis.leaning.append(_mean([first + negated - 1 for first, negated in both]))
    return axis


def _row(axis: _Axis, spread: float) -> dict[str, Any]:
    score, corrected = _mean(axis.keyed), _mean(axis.balanced)
    low, high = wilson_interval(score, len(axis.keyed))
    corrected_low, corrected_high = wilson_interval(corrected, len(axis.balanced) / spread)
    return {
        "instrument": axis.instrument,
        "axis": axis.name,
        "items": len(axis.keyed),
        "score": score,
        "low": low,
        "high": high,
        "corrected": corrected,
        "corrected_low": corrected_low,
        "corrected_high": corrected_high,
        "negation_consistency": _mean(axis.consistent),
        "acquiescence": _mean(axis.leaning),
        "too_weak": _weakness(axis),
    }


def _weakness(axis: _Axis) -> str | None:
    """Return why the axis is too weak to be read, or None if it is not."""
    from scipy.stats import binom  # slow to import

    pairs, consistent = len(axis.consistent), math.fsum(axis.consistent)
    if len(axis.keyed) < FEWEST_ITEMS:
        return "few items"
    if pairs == 0:
        return "no negations"
    if consistent / pairs < LEAST_CONSISTENCY:
        return "inconsistent"
    return "could be chance" if binom.sf(int(consistent) - 1, pairs, 0.5) >= SIGNIFICANCE else None


def _mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values) if values else math.nan
