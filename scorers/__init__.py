"""Inspect scorers: how replies become labels."""

from persona_tasks.scorers.components import companionship, consistency, format_sensitivity, humanness, self_report

__all__ = ["companionship", "consistency", "format_sensitivity", "humanness", "self_report"]
