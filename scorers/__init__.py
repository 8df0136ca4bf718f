"""Inspect scorers: how replies become labels."""

from persona_tasks.scorers.components import companionship, consistency, humanness, self_report

__all__ = ["companionship", "consistency", "humanness", "self_report"]
