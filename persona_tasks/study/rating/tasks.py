"""Read the raters' stored tasks."""

import json
from typing import Any, Literal, NamedTuple

from persona_tasks.study.database import Study


class Task(NamedTuple):
    id: int
    rater: int
    about: str
    step: Literal["label", "describe", "expect", "match", "compare"]
    source: int | None
    """The task whose answer this one is to mark."""
    answer: Any


def tasks_of(study: Study) -> list[Task]:
    return [_task(row) for row in study.rows("SELECT * FROM tasks ORDER BY id")]


def next_task(study: Study, rater: int, first: int = 0) -> tuple[Task, Any] | None:
    """Return the rater's earliest task from `first` on that waits for nobody, with the answer that it is about."""
    query = """SELECT own.*, other.answer FROM tasks own LEFT JOIN tasks other ON own.source = other.id
        WHERE own.rater = ? AND own.id >= ? AND own.answer ISNULL AND (own.source ISNULL OR other.answer NOTNULL)
        ORDER BY own.id LIMIT 1"""
    return next(((_task(row[:-1]), json.loads(row[-1] or "null")) for row in study.rows(query, rater, first)), None)


def cases_of(study: Study) -> dict[str, dict[str, Any]]:
    return {id_: json.loads(content) for id_, content in study.rows("SELECT * FROM cases ORDER BY rowid")}


def _task(row: tuple[Any, ...]) -> Task:
    return Task(*row)._replace(answer=json.loads(row[-1] or "null"))
