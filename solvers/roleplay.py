"""Solvers that answer as a character or a person."""

from inspect_ai.solver import Generate, Solver, TaskState, solver

from persona_tasks.benchmarks.catalogue import parse_options
from persona_tasks.benchmarks.impersona import people
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.options import Data, select
from persona_tasks.benchmarks.samples import item_from
from persona_tasks.benchmarks.simulacra import characters
from persona_tasks.benchmarks.simulacra.self_report import SELF_REPORT
from persona_tasks.solvers.asking import answer_as
from persona_tasks.solvers.methods import describe_character, describe_person


@solver
def play_character(
    method: characters.Method = "prompt", *, character: str | None = None, data: Data = "official"
) -> Solver:
    """Answer as a Human Simulacra character.

    Args:
        method: `prompt` puts attributes, traits and biography in the system message; `none` gives no persona.
        character: Who answers every sample. By default each sample's `metadata["character"]`, which holds
            `name`, `attributes`, `traits` and `biography`.
        data: Where a named character is looked up.
    """
    parse_options(SELF_REPORT, {"method": method, "data": data})
    named = None
    if character is not None:
        known = characters.load_characters(data)
        named = known[select("character", [character], list(known))[0]]

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        who = named or item_from(characters.Character, state.metadata.get("character") or {})
        return await answer_as(describe_character(who, method), state, generate)

    return solve


@solver
def impersonate(method: people.Method = "prompt") -> Solver:
    """Write the next reply of the person in the sample's `metadata["person"]`.

    Args:
        method: `prompt` gives the person's `name` alone; `examples` adds their `examples`, each a `prompt` and a
            `reply` as lists of messages.
    """
    parse_options(IMPERSONA, {"method": method})

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        who = item_from(people.Person, state.metadata.get("person") or {})
        return await answer_as(describe_person(who, method), state, generate)

    return solve
