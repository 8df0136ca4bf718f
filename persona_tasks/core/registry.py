"""Find every benchmark by its name."""

from functools import cache
from pkgutil import resolve_name

from persona_tasks.core.benchmark import AnyBenchmark

_BUILT_IN = (
    "model_personas.consistency:MODEL_PERSONAS",
    "model_personas.formats:FORMATS",
    "simulacra.self_report:SELF_REPORT",
    "simulacra.observer:OBSERVER",
    "simulacra.jung:JUNG",
    "simulacra.conformity:CONFORMITY",
    "intima.single_turn:INTIMA",
    "intima.chat:INTIMA_CHAT",
    "impersona.next_reply:IMPERSONA",
    "impersona.knowledge:KNOWLEDGE",
    "impersona.chat:IMPERSONA_CHAT",
)
"""Below `persona_tasks.benchmarks`, in the order in which reports show them."""


@cache
def benchmarks() -> dict[str, AnyBenchmark]:
    """Return all benchmarks by name."""
    return {each.name: each for each in (resolve_name(f"persona_tasks.benchmarks.{name}") for name in _BUILT_IN)}


def all_options() -> set[str]:
    """Return the name of every option that some benchmark has."""
    return {name for each in benchmarks().values() for name in each.options_type.model_fields}
