"""The one judge client of both frameworks: any model that Inspect can reach, or the offline judge."""

import json
from dataclasses import dataclass
from typing import Protocol

from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    get_model,
    model_roles,
)

from persona_tasks.benchmarks.core import Case, Ruling
from persona_tasks.errors import PersonaTasksError
from persona_tasks.llm import instead_of_temperature_zero, reply_text
from persona_tasks.scorers.offline.judge import OfflineJudge
from persona_tasks.scorers.verdicts import Rubric

OFFLINE = "offline"

# Inspect's defaults retry for ever. The token limit leaves room for a judge that reasons first.
_DEFAULTS = GenerateConfig(temperature=0, max_tokens=4096, max_retries=3, attempt_timeout=180)


class Judge(Protocol):
    @property
    def name(self) -> str:
        """As results record it."""

    def prepare(self, rubric: Rubric) -> None:
        """Load whatever is needed, so that a missing piece shows before any reply is paid for."""

    async def rule(self, rubric: Rubric, case: Case) -> Ruling: ...


@dataclass(frozen=True)
class ModelJudge:
    model: Model

    @property
    def name(self) -> str:
        return str(self.model)

    def prepare(self, rubric: Rubric) -> None:
        pass

    async def rule(self, rubric: Rubric, case: Case) -> Ruling:
        # As JSON, the judged text cannot close its own quotation.
        messages: list[ChatMessage] = [
            ChatMessageSystem(content=rubric.instructions),
            ChatMessageUser(content=json.dumps(case, ensure_ascii=False)),
        ]
        config = _DEFAULTS.merge(self.model.config).merge(instead_of_temperature_zero(self.model))
        try:
            output = await self.model.generate(messages, config=config)
        except Exception as error:  # each provider has its own types, and one lost verdict must not lose the run
            return Ruling(problem=f"judge call failed: {_summary(error)}")
        return rubric.read(reply_text(output), case)


def find_judge(judge: str | Model | None) -> Judge:
    """The named judge, else Inspect's `grader` role, else the offline judge. Never the evaluated model by default."""
    if judge is None:
        graders = model_roles().get("grader", [])
        graders = graders if isinstance(graders, list) else [graders]
        if len(graders) > 1:
            raise PersonaTasksError("The grader role names several models, and a task takes one judge.")
        return ModelJudge(graders[0]) if graders else OfflineJudge()
    if judge == OFFLINE:
        return OfflineJudge()
    try:
        return ModelJudge(get_model(judge))
    except Exception as error:
        raise PersonaTasksError(
            f"Cannot use judge {judge!r}: {_summary(error)} "
            f"Valid values: {OFFLINE}, or an Inspect model name such as openai/gpt-5."
        ) from None


def _summary(error: Exception) -> str:
    """The innermost cause, since Inspect's wrappers quote the whole request."""
    cause: BaseException = error
    while cause.__cause__ is not None and str(cause.__cause__):
        cause = cause.__cause__
    return f"{type(cause).__name__}: {' '.join(str(cause).split())[:300]}"
