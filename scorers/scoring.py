"""From an item's replies to its record, by way of the judge where the benchmark has one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from persona_tasks.benchmarks.core import AnyBenchmark, Item, Record, Ruling
from persona_tasks.scorers.judge import Judge
from persona_tasks.scorers.verdicts import RUBRICS


async def score_item(benchmark: AnyBenchmark, item: Item, replies: Sequence[str], judge: Judge | None) -> Record:
    if judge is None or benchmark.rubric is None:
        return benchmark.score(item, replies, [])
    rubric = RUBRICS[benchmark.rubric]
    rulings = [
        case if isinstance(case, Ruling) else await judge.rule(rubric, case) for case in benchmark.cases(item, replies)
    ]
    record = benchmark.score(item, replies, rulings)
    return replace(record, details={**record.details, **judging(benchmark, judge.name)})


def judging(benchmark: AnyBenchmark, judge: str) -> dict[str, Any]:
    """Who judged, by which rubric."""
    if benchmark.rubric is None:
        return {}
    return {"judge": judge, "rubric": benchmark.rubric, "rubric_version": RUBRICS[benchmark.rubric].version}
