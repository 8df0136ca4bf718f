"""Store and read rounds and their messages."""

from typing import Any, Literal, NamedTuple

from persona_tasks.benchmarks.impersona.verdict import HumannessVerdict
from persona_tasks.study.database import Study
from persona_tasks.study.plans import PERSON

PRACTICE = "practice"
"""The kind of the volunteer's round with a script. It is stored with the volunteer as its judge, and never scored."""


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
    seat: int | None = None
    """What the volunteer's page knows it by, since its id would tell which judge it is."""
    ended: float | None = None
    """None in a round that an earlier release ran, whose judge never saw the messages that came too late."""
    replaces: int | None = None
    """The id of the void round in whose place it is played."""
    too_long: bool = False
    """The partner's first reply was too long to type in time."""

    @property
    def passed(self) -> bool:
        """Whether the partner was taken for the person. A model whose reply never came fails, whatever the verdict."""
        return bool(self.verdict and self.verdict.human) and not (self.too_long and self.arm != PERSON)


class Message(NamedTuple):
    is_judge: bool
    key: str | None
    """From the sender's browser, so that a message which it sends twice is kept once."""
    text: str
    sent: float
    shown: float
    """When the other side gets it. One that is due after the round's end is shown on the verdict's page."""
    follows: bool | None = None
    """Whether it goes on with the partner's burst, rather than answering the judge."""
    late: float | None = None
    """Seconds behind the common pace."""


def rounds_of(study: Study, judge: int | None = None) -> list[Round]:
    """Return the scored rounds of one judge or of all, in the order of play."""
    if judge is None:
        return rounds_where(study, "kind != ?", PRACTICE)
    return rounds_where(study, "judge = ? AND kind != ?", judge, PRACTICE)


def rounds_where(study: Study, condition: str, *values: Any) -> list[Round]:
    return list(map(_round, study.rows(f"SELECT * FROM rounds WHERE {condition} ORDER BY judge, number", *values)))


def messages_of(study: Study, round_: Round) -> list[Message]:
    """Return a round's messages in the order in which the judge sees them."""
    query = f"SELECT {', '.join(Message._fields)} FROM messages WHERE round = ? ORDER BY shown, id"
    return [Message(*row) for row in study.rows(query, round_.id)]


def add_message(study: Study, round_: Round, message: Message) -> None:
    columns, blanks = ", ".join(Message._fields), ", ?" * len(message)
    study.write(f"INSERT INTO messages (round, {columns}) VALUES (?{blanks})", round_.id, *message)


def _round(row: tuple[Any, ...]) -> Round:
    round_, stored = Round(*row), row[Round._fields.index("verdict")]
    return round_._replace(verdict=stored and HumannessVerdict.model_validate_json(stored))
