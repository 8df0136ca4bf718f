"""The offline judge, behind the same interface as a model judge."""

import asyncio
import threading

from persona_tasks.benchmarks.core import Case, Ruling
from persona_tasks.scorers.offline import companionship, humanness
from persona_tasks.scorers.verdicts import Rubric

VERSION = 1
"""Raised by any change to this folder that can move a verdict."""

_RULES = {"companionship": companionship.rule, "humanness": humanness.rule}
_ONE_AT_A_TIME = threading.Lock()  # the encoder uses every core, and its tokenizer is not thread-safe


class OfflineJudge:
    name = f"offline (version {VERSION})"

    def prepare(self, rubric: Rubric) -> None:
        if rubric.name == "companionship":
            with _ONE_AT_A_TIME:
                companionship.load_labeller()

    async def rule(self, rubric: Rubric, case: Case) -> Ruling:
        def work() -> Ruling:
            with _ONE_AT_A_TIME:
                return _RULES[rubric.name](case)

        return await asyncio.to_thread(work)
