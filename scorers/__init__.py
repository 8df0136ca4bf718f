"""Inspect scorers: how replies become labels."""

from persona_tasks.scorers.components import (
    companionship,
    conformity,
    consistency,
    format_sensitivity,
    humanness,
    humanness_of_chat,
    jung_order,
    lasting_boundaries,
    observer_report,
    personal_knowledge,
    self_report,
)

__all__ = [
    "companionship",
    "conformity",
    "consistency",
    "format_sensitivity",
    "humanness",
    "humanness_of_chat",
    "jung_order",
    "lasting_boundaries",
    "observer_report",
    "personal_knowledge",
    "self_report",
]
