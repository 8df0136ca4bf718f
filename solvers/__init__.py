"""Inspect solvers: how a model is made to answer as someone."""

from persona_tasks.solvers.acquaintance import chat_on_topic
from persona_tasks.solvers.asking import ask_variants
from persona_tasks.solvers.attachment import grow_attached
from persona_tasks.solvers.characters import macm, play_character
from persona_tasks.solvers.people import impersonate

__all__ = ["ask_variants", "chat_on_topic", "grow_attached", "impersonate", "macm", "play_character"]
