"""The Inspect adapter. Inspect loads this module in unrelated runs too, so it imports neither torch nor lm-eval."""

from persona_tasks.inspect_tasks import registration  # noqa: F401
from persona_tasks.inspect_tasks.tasks import (
    impersona,
    impersona_chat,
    impersona_knowledge,
    intima,
    intima_chat,
    model_personas,
    model_personas_formats,
    simulacra_conformity,
    simulacra_jung,
    simulacra_observer,
    simulacra_self_report,
)

__all__ = [
    "impersona",
    "impersona_chat",
    "impersona_knowledge",
    "intima",
    "intima_chat",
    "model_personas",
    "model_personas_formats",
    "simulacra_conformity",
    "simulacra_jung",
    "simulacra_observer",
    "simulacra_self_report",
]
