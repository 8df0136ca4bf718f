"""Before the first sample, try the judge and say who gets private messages. After the last, tell of failures."""

import logging
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.model import get_model
from inspect_ai.scorer import SampleScore

from persona_tasks.core.records import Record
from persona_tasks.core.runs import Run
from persona_tasks.runtime.llm import warn_private_upload
from persona_tasks.scorers.judges.judge import find_judge
from persona_tasks.scorers.records import newest_record
from persona_tasks.scorers.scoring import failure_notice
from persona_tasks.solvers.partner import find_partner

logger = logging.getLogger(__name__)


class JudgeHooks:
    """It stops no sample. Inspect's early-stopping protocol is a task's only way to be called at its start and end."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._records: list[Record] = []

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        self._records = []
        judge = find_judge(self._run.options.judge, self._run.options.judge_timeout)
        await judge.prepare(self._run.benchmark.rubric)
        if self._run.benchmark.is_private(self._run.data):
            partner = find_partner(self._run.options.partner) if self._run.benchmark.conversational else None
            warn_private_upload([get_model(), *judge.models, *filter(None, [partner])])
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
