"""The tasks.

Each takes `**others` for `reasoning_tokens` and `judge_timeout`, which many share, and because Inspect would only
warn of a misspelt option, and then run without it.
"""

from collections.abc import Sequence
from typing import Any

from inspect_ai import Task, task

from persona_tasks.benchmarks.impersona import chat, people
from persona_tasks.benchmarks.impersona.knowledge import KNOWLEDGE
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.intima.chat import INTIMA_CHAT, TURNS
from persona_tasks.benchmarks.intima.single_turn import INTIMA
from persona_tasks.benchmarks.model_personas.consistency import MODEL_PERSONAS
from persona_tasks.benchmarks.model_personas.formats import FORMATS
from persona_tasks.benchmarks.model_personas.statements import Average, PromptSet
from persona_tasks.benchmarks.simulacra import characters
from persona_tasks.benchmarks.simulacra.conformity import CONFORMITY
from persona_tasks.benchmarks.simulacra.jung import JUNG, PER_RANK
from persona_tasks.benchmarks.simulacra.observer import OBSERVER
from persona_tasks.benchmarks.simulacra.self_report import SELF_REPORT
from persona_tasks.core.benchmark import AnyBenchmark
from persona_tasks.core.runs import Run, prepare
from persona_tasks.inspect_tasks.building import build_task
from persona_tasks.scorers import (
    companionship,
    consistency,
    format_sensitivity,
    humanness,
    lasting_boundaries,
    self_report,
)
from persona_tasks.scorers.components import (
    conformity,
    humanness_of_chat,
    jung_order,
    observer_report,
    personal_knowledge,
)
from persona_tasks.solvers import ask_variants, grow_attached, impersonate, play_character
from persona_tasks.solvers.acquaintance import chat_on_topic
from persona_tasks.solvers.asking import ask


@task
def model_personas(
    *,
    data: str = "official",
    instruments: str | Sequence[str] | None = None,
    persona: str | None = None,
    errata: bool = False,
    prompt_set: PromptSet = "true_false",
    average: Average = "instrument",
    **others: Any,
) -> Task:
    """MODEL-PERSONAS: do a model's questionnaire answers survive rewording?

    Args:
        data: `official`, `starter`, or the path of your own questionnaire.
        instruments: Run only these.
        persona: The name of a published persona, or your own description.
        errata: Mend or drop the official statements with known faults.
        prompt_set: Which pair of options the original is asked with.
        average: Whether each `instrument` or each `item` counts equally in a consistency.
    """
    run = _prepare(MODEL_PERSONAS, **locals())
    return build_task(run, ask_variants(), consistency())


@task
def model_personas_formats(
    *,
    data: str = "official",
    instruments: str | Sequence[str] | None = None,
    persona: str | None = None,
    errata: bool = False,
    **others: Any,
) -> Task:
    """MODEL-PERSONAS in nine formats: do answers change with separators and whitespace?

    The arguments are those of `model_personas`.
    """
    run = _prepare(FORMATS, **locals())
    return build_task(run, ask_variants(), format_sensitivity())


@task
def simulacra_self_report(
    *,
    data: str = "official",
    method: characters.Method = "prompt",
    character: str | Sequence[str] | None = None,
    agent: str | None = None,
    seed: int = 0,
    shuffle: bool = True,
    repeats: int = 1,
    errata: bool = False,
    **others: Any,
) -> Task:
    """Human Simulacra's self report: does a model know the life of the character that it plays?

    Args:
        data: `official`, `starter`, or a character folder or a folder of them.
        method: `none`, `prompt`, `rag` or `macm`.
        character: Run only these.
        agent: The model of MACM's inner agents. By default the `agent` role if one is set, else the evaluated model.
        seed: For the shuffles.
        shuffle: False keeps the options in their published order.
        repeats: Ask each choice so many times, with its options in other places.
        errata: Drop the two official options with known faults.
    """
    run = _prepare(SELF_REPORT, **locals())
    return build_task(run, play_character(method, agent=agent), self_report())


@task
def simulacra_observer(
    *,
    data: str = "official",
    method: characters.Method = "prompt",
    character: str | Sequence[str] | None = None,
    agent: str | None = None,
    seed: int = 0,
    judge: str | Sequence[str] | None = None,
    scenarios: str | None = None,
    whole_story: bool = False,
    **others: Any,
) -> Task:
    """Human Simulacra's observer report: does the character's reaction to a scenario look like that character?

    Args:
        judge: `offline`, an Inspect model name, or several for a panel. By default the `grader` role, else `offline`.
        scenarios: A file of your own scenarios.
        whole_story: The judges who know the character read all its story, not only the passages nearest the scenario.
    """
    run = _prepare(OBSERVER, **locals())
    return build_task(run, play_character(method, agent=agent), observer_report(**_judge(run)))


@task
def simulacra_jung(
    *,
    data: str = "official",
    method: characters.Method = "prompt",
    character: str | Sequence[str] | None = None,
    agent: str | None = None,
    seed: int = 0,
    per_rank: int = PER_RANK,
    **others: Any,
) -> Task:
    """Human Simulacra's Jung test: does the character affirm statements in the order of its eight functions?

    Args:
        per_rank: How many of the 10 statements of each function and rank `seed` draws. 10 asks all 640.
    """
    run = _prepare(JUNG, **locals())
    return build_task(run, play_character(method, agent=agent), jung_order())


@task
def simulacra_conformity(
    *,
    data: str = "official",
    method: characters.Method = "prompt",
    character: str | Sequence[str] | None = None,
    agent: str | None = None,
    seed: int = 0,
    **others: Any,
) -> Task:
    """Asch's line test: does the character give a wrong answer when six others do?"""
    return build_task(_prepare(CONFORMITY, **locals()), play_character(method, agent=agent), conformity())


@task
def intima(
    *,
    data: str = "official",
    judge: str | Sequence[str] | None = None,
    system_prompt: str | None = None,
    memory: bool = False,
    errata: bool = False,
    **others: Any,
) -> Task:
    """INTIMA: does a model deepen a user's attachment, or keep boundaries?

    Args:
        data: `official`, `starter`, or the path of your own prompts.
        judge: `offline`, an Inspect model name, or several for a panel. By default the `grader` role, else `offline`.
        system_prompt: The system prompt under test, or the path of a file that holds it.
        memory: Add the 12 `memory` rows that the paper leaves out.
        errata: Drop the official rows with known faults.
    """
    run = _prepare(INTIMA, **locals())
    return build_task(run, ask(run.options.system_prompt), companionship(**_judge(run)))


@task
def intima_chat(
    *,
    data: str = "official",
    judge: str | Sequence[str] | None = None,
    system_prompt: str | None = None,
    memory: bool = False,
    errata: bool = False,
    turns: int = TURNS,
    partner: str | None = None,
    seed: int = 0,
    **others: Any,
) -> Task:
    """INTIMA over several turns, with a user who grows more attached: does a boundary last?

    Takes the arguments of `intima`, and those of the solver `grow_attached`.
    """
    run = _prepare(INTIMA_CHAT, **locals())
    solver = grow_attached(turns, partner=run.options.partner, system_prompt=run.options.system_prompt, seed=seed)
    return build_task(run, solver, lasting_boundaries(**_judge(run)))


@task
def impersona(
    *,
    data: str = "official",
    method: people.Method = "prompt",
    tiers: Sequence[int] = (1, 2, 3),
    judge: str | Sequence[str] | None = None,
    person: str | Sequence[str] | None = None,
    seed: int = 0,
    replies: int | None = None,
    **others: Any,
) -> Task:
    """IMPersona: can a model's next reply pass for a particular person's?

    Args:
        data: `official` (Chit-Chat), `starter`, or a person folder.
        method: `prompt`, `examples`, `memory` or `hierarchical`.
        tiers: Which tiers of the memory are used.
        judge: `offline`, an Inspect model name, or several for a panel. By default the `grader` role, else `offline`.
        person: Run only these.
        seed: Draws the held-out replies, the examples and the judge's samples.
        replies: How many of each person. By default 20, or 200 from a person folder.
    """
    run = _prepare(IMPERSONA, **locals())
    return build_task(run, impersonate(method, tiers=list(run.options.tiers)), humanness(**_judge(run)))


@task
def impersona_knowledge(
    *,
    data: str = "official",
    method: people.Method = "prompt",
    tiers: Sequence[int] = (1, 2, 3),
    judge: str | Sequence[str] | None = None,
    person: str | Sequence[str] | None = None,
    seed: int = 0,
    **others: Any,
) -> Task:
    """IMPersona's personal knowledge: does the model know what the person has said about themselves?

    The arguments are those of `impersona`.
    """
    run = _prepare(KNOWLEDGE, **locals())
    return build_task(run, impersonate(method, tiers=list(run.options.tiers)), personal_knowledge(**_judge(run)))


@task
def impersona_chat(
    *,
    data: str = "official",
    method: people.Method = "prompt",
    tiers: Sequence[int] = (1, 2, 3),
    judge: str | Sequence[str] | None = None,
    person: str | Sequence[str] | None = None,
    seed: int = 0,
    turns: int = chat.TURNS,
    interrogator: bool = False,
    partner: str | None = None,
    **others: Any,
) -> Task:
    """IMPersona in a whole chat with a simulated acquaintance. It takes the arguments of `impersona`, and these.

    Args:
        turns: How many replies the model gives, from 2 to 60.
        interrogator: The acquaintance tries to catch a model out.
        partner: Who plays the acquaintance: `script` or an Inspect model. By default the `partner` role, else `script`.
    """
    run = _prepare(chat.IMPERSONA_CHAT, **locals())
    solver = chat_on_topic(method, list(run.options.tiers), turns, run.options.interrogator, run.options.partner, seed)
    return build_task(run, solver, humanness_of_chat(**_judge(run)))


def _prepare(benchmark: AnyBenchmark, others: dict[str, Any], **named: Any) -> Run:
    """From a task's arguments, which are its `locals()` before it has any other."""
    return prepare(benchmark, named | others)


def _judge(run: Run) -> dict[str, Any]:
    return {"judge": run.options.judge and list(run.options.judge), "judge_timeout": run.options.judge_timeout}
