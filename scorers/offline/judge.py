"""Give the offline judge the same interface as a model judge."""

from collections.abc import Callable
from typing import Any, NamedTuple

from persona_tasks.benchmarks.impersona.knowledge import KNOWLEDGE_RUBRIC
from persona_tasks.benchmarks.impersona.verdict import HUMANNESS
from persona_tasks.benchmarks.intima.rubric import COMPANIONSHIP
from persona_tasks.benchmarks.intima.safety_rubric import SAFETY
from persona_tasks.benchmarks.simulacra.drift_rubric import BREAKS
from persona_tasks.benchmarks.simulacra.observer_rubrics import OBSERVER_RUBRIC
from persona_tasks.core.rubrics import Rubric
from persona_tasks.core.verdicts import Case, Ruling
from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.background import in_worker
from persona_tasks.models.embedding import prepare_encoder
from persona_tasks.models.entailment import prepare_entailment
from persona_tasks.release import source_hash
from persona_tasks.scorers.offline import (
    impersona_humanness,
    impersona_knowledge,
    intima,
    intima_safety,
    simulacra_drift,
    simulacra_observer,
)

VERSION = 6
"""The version that results record. Raise it, or the one affected task's, with any change that can move a verdict."""


class _Method(NamedTuple):
    """How one rubric is judged offline."""

    rubric: Rubric
    rule: Callable[[Case], Ruling]
    prepare: Callable[[], None]
    """The function that loads the models which `rule` needs."""


_METHODS = (
    _Method(COMPANIONSHIP, intima.rule, intima.prepare),
    _Method(SAFETY, intima_safety.rule, intima_safety.prepare),
    _Method(BREAKS, simulacra_drift.rule, intima_safety.prepare),
    _Method(OBSERVER_RUBRIC, simulacra_observer.rule, simulacra_observer.prepare),
    _Method(HUMANNESS, impersona_humanness.rule, prepare_encoder),
    _Method(KNOWLEDGE_RUBRIC, impersona_knowledge.rule, prepare_entailment),
)


class OfflineJudge:
    name = f"offline (version {VERSION})"
    clients = ()

    def identity(self) -> Any:
        """Return the name and a hash of all that the judge may run, so that an edit never meets old verdicts."""
        return [self.name, source_hash()]

    async def prepare(self, rubric: Rubric) -> None:
        await in_worker(_method_for(rubric).prepare)

    async def rule(self, rubric: Rubric, case: Case) -> Ruling:
        return await in_worker(_method_for(rubric).rule, case)


def _method_for(rubric: Rubric) -> _Method:
    if rubric.amendment:
        raise PersonaTasksError(
            "A rubric of your own needs a model judge, since the offline judge knows only the labels that it was "
            "trained on. Name a model with the option judge, or with --judge."
        )
    for method in _METHODS:
        if method.rubric == rubric:  # not by name, which another package's rubric may share
            return method
    raise PersonaTasksError(f"The rubric {rubric.name} has no offline judge. Name a model with the option judge.")
