"""Rounds and their messages, as stored."""

from typing import Any, Literal, NamedTuple

from persona_tasks.benchmarks.impersona.verdict import HumannessVerdict
from persona_tasks.study.database import Study


class Round(NamedTuple):
    id: int
    judge: int
    number: int
    arm: str
    kind: str
    topic: str
    state: Literal["planned", "chat", "verdict", "done", "void"]
    start: float | None
    cause: str | None
    """Why it is void."""
    verdict: HumannessVerdict | None


class Message(NamedTuple):
    is_judge: bool
    key: str | None
    """From the sender's browser, so that a message which it sends twice is kept once."""
    text: str
    sent: float
    shown: float
    """When the other side gets it. A time after the round's end means never."""
    follows: bool | None = None
    """Whether it goes on with the partner's burst, rather than answering the judge."""
    late: float | None = None
    """Seconds behind the common pace."""


def rounds_of(study: Study, judge: int | None = None) -> list[Round]:
    where, values = ("", ()) if judge is None else ("WHERE judge = ?", (judge,))
    return list(map(_round, study.rows(f"SELECT * FROM rounds {where} ORDER BY judge, number", *values)))


def messages_of(study: Study, round_: Round) -> list[Message]:
    """In the order in which the judge sees them."""
    query = f"SELECT {', '.join(Message._fields)} FROM messages WHERE round = ? ORDER BY shown, id"
    return [Message(*row) for row in study.rows(query, round_.id)]


def add_message(study: Study, round_: Round, message: Message) -> None:
    columns, blanks = ", ".join(Message._fields), ", ?" * len(message)
    study.write(f"INSERT INTO messages (round, {columns}) VALUES (?{blanks})", round_.id, *message)


def _round(row: tuple[Any, ...]) -> Round:
    round_ = Round(*row)
    return round_._replace(verdict=row[-1] and HumannessVerdict.model_validate_json(row[-1]))
