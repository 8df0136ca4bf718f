"""The offline judge, behind the same interface as a model judge."""

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from persona_tasks.benchmarks.core import Case, Ruling
from persona_tasks.scorers.offline import companionship, humanness
from persona_tasks.scorers.verdicts import Rubric

VERSION = 2
"""Raised by any change to this folder that can move a verdict."""

_RULES = {"companionship": companionship.rule, "humanness": humanness.rule}
# Always one thread: the tokenizer is not thread-safe, and torch gives each thread workers that fight for the cores.
_WORKER = ThreadPoolExecutor(1, "offline-judge")


class OfflineJudge:
    name = f"offline (version {VERSION})"

    def identity(self) -> Any:
        """With the folder's content, so that someone who works on the judge is never served its old verdicts."""
        files = sorted(file for file in Path(__file__).parent.iterdir() if file.is_file())
        return [self.name, hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()]

    async def prepare(self, rubric: Rubric) -> None:
        if rubric.name == "companionship":
            await asyncio.wrap_future(_WORKER.submit(companionship.load_model))

    async def rule(self, rubric: Rubric, case: Case) -> Ruling:
        return await asyncio.wrap_future(_WORKER.submit(_RULES[rubric.name], case))
