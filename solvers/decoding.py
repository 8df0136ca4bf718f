"""Greedy decoding for this package's tasks on every provider, without touching anyone else's task."""

from inspect_ai.model import GenerateConfigArgs, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from persona_tasks.runtime.llm import instead_of_temperature_zero

_GREEDY_KEY = "persona_tasks:greedy"


@solver
def greedy_decoding() -> Solver:
    """Tell the solvers that the task asks for temperature 0, which they have no public way to find out."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.store.set(_GREEDY_KEY, True)
        return state

    return solve


def settings(state: TaskState) -> GenerateConfigArgs:
    return instead_of_temperature_zero(get_model()) if state.store.get(_GREEDY_KEY) else {}
