"""Try a task's judge before the first sample, and tell of its failures after the last."""

import logging
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.scorer import SampleScore

from persona_tasks.benchmarks.catalogue import Run
from persona_tasks.benchmarks.core import Record
from persona_tasks.scorers.judge import find_judge
from persona_tasks.scorers.records import newest_record
from persona_tasks.scorers.scoring import failure_notice, rubric_of

logger = logging.getLogger(__name__)


class JudgeWatch:
    """It stops no sample. Inspect's early-stopping protocol is a task's only way to be called at its start and end."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._records: list[Record] = []

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        self._records = []
        judge = find_judge(self._run.options.judge, self._run.options.judge_timeout)
        await judge.prepare(rubric_of(self._run.benchmark))
        return "persona_tasks/judge_watch"

    async def schedule_sample(self, id: str | int, epoch: int) -> None:
        return None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        if record := newest_record(id, {name: each.score for name, each in scores.items()}):
            self._records.append(record)

    async def complete_task(self) -> dict[str, Any]:
        if notice := failure_notice(self._run.benchmark.name, self._records):
            logger.error("%s\nThe replies are in the log. Judge them again with `persona-tasks judge rescore`.", notice)
        return {"warning": notice} if notice else {}
