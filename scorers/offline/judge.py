"""The offline judge, behind the same interface as a model judge."""

import hashlib
from pathlib import Path
from typing import Any

from persona_tasks.core.verdicts import Case, Ruling
from persona_tasks.runtime.background import in_worker
from persona_tasks.runtime.embedding import vocabulary
from persona_tasks.scorers.judges.verdicts import Rubric
from persona_tasks.scorers.offline import companionship, humanness, knowledge, observer

VERSION = 2
"""Raised by any change to this folder that can move a verdict."""

_RULES = {
    "companionship": companionship.rule,
    "humanness": humanness.rule,
    "knowledge": knowledge.rule,
    "observer": observer.rule,
}


class OfflineJudge:
    name = f"offline (version {VERSION})"
    models = ()

    def identity(self) -> Any:
        """With the folder's content, so that someone who works on the judge is never served its old verdicts."""
        files = sorted(file for file in Path(__file__).parent.iterdir() if file.is_file())
        return [self.name, hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()]

    async def prepare(self, rubric: Rubric) -> None:
        if rubric.name in ("companionship", "observer"):
            await in_worker(vocabulary)
        if rubric.name == "companionship":
            await in_worker(companionship.load_model)

    async def rule(self, rubric: Rubric, case: Case) -> Ruling:
        return await in_worker(_RULES[rubric.name], case)
