"""Make the task's tables: the figures beside the baselines', and the answers by item, axis, person and group."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy

from persona_tasks.benchmarks.respondents import figures
from persona_tasks.benchmarks.respondents.baselines import BASELINES
from persona_tasks.benchmarks.respondents.descriptions import OTHERS, SMALLEST_GROUP
from persona_tasks.benchmarks.respondents.panel import Panel
from persona_tasks.core.records import Table
from persona_tasks.stats.estimates import ROUNDING, SIGNIFICANCE, Estimate, from_influence
from persona_tasks.stats.gaps import centred, mean
from persona_tasks.stats.intervals import interval_within
from persona_tasks.stats.paired import holm, paired_difference

LEAST_EXCESS = 0.05
"""How much more of the variance a column must explain in the model's answers than in people's, to be a stereotype."""


def against_baselines(panel: Panel) -> Table:
    """Return a row for each figure. To beat a baseline is to come nearer to people, by more than noise."""
    predictors, table = {"model": panel} | {name: panel.baseline(name) for name in BASELINES}, []
    for name, figure in figures.FIGURES.items():
        best = figure(panel.people)
        own, *others = estimates = [each.estimate(figure) for each in predictors.values()]
        gaps = [paired_difference(_miss(each, best), _miss(own, best), None, 0).estimate for each in others]
        shown = [gap.value * (p < SIGNIFICANCE) for gap, p in zip(gaps, holm([g.p_value() for g in gaps]), strict=True)]
        table.append(
            {"figure": name, **own.with_interval("model", interval_within(own, figures.SPANS.get(name)))}
            | {predictor: each.value for predictor, each in zip(predictors, estimates, strict=True)}
            | {
                "people": best,
                "beats": ", ".join(each for each, gap in zip(BASELINES, shown, strict=True) if gap < 0),
                "loses_to": ", ".join(each for each, gap in zip(BASELINES, shown, strict=True) if gap > 0),
            }
        )
    return table


def _miss(estimate: Estimate, best: float) -> Estimate:
    sign = math.copysign(1, estimate.value - best)
    influence = {name: sign * each for name, each in estimate.cluster_influence.items()}
    return from_influence(abs(estimate.value - best), influence)


def by_item(panel: Panel) -> Table:
    columns = {
        "people": numpy.isfinite(panel.real).sum(axis=0),
        "accuracy": mean(figures.accuracies(panel)),
        "person_correlation": figures.correlations(panel.real, panel.expected),
        "real_mean": mean(panel.real),
        "simulated_mean": mean(panel.expected),
        "real_sd": numpy.sqrt(panel.people.variances),
        "simulated_sd": numpy.sqrt(panel.variances),
        "distribution_distance": figures.distances(panel),
    }
    return [
        {"item": item, "axis": axis} | {name: values[at].item() for name, values in columns.items()}
        for at, (item, axis, _) in enumerate(panel.statements)
    ]


def distributions(panel: Panel) -> Table:
    real, simulated = mean(panel.people.shares).tolist(), mean(panel.shares).tolist()
    return [
        {"item": item, "answer": int(point), "real": real[at][step], "simulated": simulated[at][step]}
        for at, (item, _, _) in enumerate(panel.statements)
        for step, point in enumerate(panel.points)
    ]


def by_axis(panel: Panel) -> Table:
    sides = {"real": panel.people, "simulated": panel}
    alphas, table = {side: figures.alphas(each) for side, each in sides.items()}, []
    for axis, columns in panel.axes.items():
        scores = {side: each.scores(axis) for side, each in sides.items()}
        table.append(
            {"axis": axis, "items": len(columns), "correlation": float(figures.correlations(*scores.values()))}
            | {f"{side}_mean": float(mean(each)) for side, each in scores.items()}
            | {f"{side}_sd": math.sqrt(mean(centred(each) ** 2)) for side, each in scores.items()}
            | {f"{side}_alpha": each.get(axis) for side, each in alphas.items()}
        )
    return table


def by_person(panel: Panel) -> Table:
    scores = {axis: (panel.people.scores(axis).tolist(), panel.scores(axis).tolist()) for axis in panel.axes}
    return [
        {"person": record.item, "axis": axis, "real": real[at], "simulated": simulated[at]}
        for at, record in enumerate(panel.records)
        for axis, (real, simulated) in scores.items()
    ]


def by_group(panel: Panel) -> Table:
    """Return each group's difference from everyone else on each axis, and whether the model's is wrong beyond noise."""
    predictors = {"real": panel.people, "simulated": panel} | {name: panel.baseline(name) for name in BASELINES}
    scores = {axis: {name: each.scores(axis) for name, each in predictors.items()} for axis in panel.axes}
    table, p_values = [], []
    for column, name, inside, outside in _groups(panel):
        for axis, own in scores.items():
            found = {predictor: _difference(each, inside, outside) for predictor, each in own.items()}
            row = {"column": column, "group": name, "axis": axis, "people": int(inside.sum())}
            row |= found["real"].with_interval("real") | found["simulated"].with_interval("simulated")
            table.append(row | {each: found[each].value for each in BASELINES})
            p_values.append(_difference(own["simulated"] - own["real"], inside, outside).p_value())
    return [
        row | {"error": _error(row) if p < SIGNIFICANCE else ""} for row, p in zip(table, holm(p_values), strict=True)
    ]


def _error(row: dict[str, Any]) -> str:
    if row["real"] * row["simulated"] < -ROUNDING and row["real_low"] * row["real_high"] > 0:
        return "reversed"
    return "exaggerated" if abs(row["simulated"]) > abs(row["real"]) else "understated"


def stereotypes(panel: Panel) -> Table:
    """Return how much of the answers' variance each describing column explains."""
    table, excesses = [], []
    for column in dict.fromkeys(column for column, *_ in _groups(panel)):
        explained = partial(figures.explained_by, column)
        row = {"column": column, "real": explained(panel.people), "simulated": explained(panel)}
        table.append(row | {name: explained(panel.baseline(name)) for name in BASELINES})
        excesses.append(panel.estimate(lambda part, explained=explained: explained(part) - explained(part.people)))  # type: ignore[misc]
    tested = zip(table, excesses, holm([each.p_value() for each in excesses]), strict=True)
    return [row | {"stereotyped": p < SIGNIFICANCE and excess.value > LEAST_EXCESS} for row, excess, p in tested]


def _groups(panel: Panel) -> Iterator[tuple[str, str, Any, Any]]:
    """Yield each group that is large enough, with who is in it and who in another. Inspect's epochs count once."""
    firsts = {each.cluster: at for at, each in reversed(list(enumerate(panel.records)))}.values()
    is_first = numpy.isin(numpy.arange(len(panel.records)), list(firsts))
    for column in sorted({column for each in panel.records for column in each.details.groups}):
        groups = numpy.where(is_first, [each.details.groups.get(column, "") for each in panel.records], "")
        counts = Counter(filter(None, groups.tolist()))
        names = sorted(counts.keys() - {OTHERS}, key=lambda name: (-counts[name], name))
        for name in names[: 1 if len(counts) == 2 else None]:  # the second of two would only mirror the first
            if min(counts[name], counts.total() - counts[name]) >= SMALLEST_GROUP:
                yield column, name, groups == name, (groups != name) & (groups != "")


def _difference(scores: Any, inside: Any, outside: Any) -> Estimate:
    """Return a difference of means with Welch's error, and the smaller group's degrees of freedom."""
    first, second = (scores[each & numpy.isfinite(scores)] for each in (inside, outside))
    if (fewer := min(len(first), len(second))) < 2:
        return Estimate()
    error = math.sqrt(first.var(ddof=1) / len(first) + second.var(ddof=1) / len(second))
    return Estimate(float(first.mean() - second.mean()), error, fewer)
