"""A new blind chat study."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from persona_tasks.benchmarks.impersona.chat import KINDS, TOPICS
from persona_tasks.chats.copies import Copy, note_copy
from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.options import is_own
from persona_tasks.io.tables import Column, read_table
from persona_tasks.study.chat.assignment import deal
from persona_tasks.study.database import new_study
from persona_tasks.study.plans import ChatPlan

LONGEST_TOPIC = 300

_COLUMNS = (Column("topic", ("question", "prompt", "text"), required=True), Column("kind", ("type",), required=True))


def read_topics(path: Path | None) -> dict[str, list[str]]:
    """By kind. By default those of `impersona_chat`."""
    if path is None:
        return {kind: list(TOPICS[kind]) for kind in KINDS}
    topics: dict[str, list[str]] = {}
    for row in read_table(path, _COLUMNS):
        if (kind := row["kind"].lower().rstrip(".")) not in KINDS:
            raise row.error(f"kind must be {' or '.join(KINDS)}, not {row['kind'][:40]!r}")
        if len(row["topic"]) > LONGEST_TOPIC:
            raise row.error(f"the topic is over {LONGEST_TOPIC} characters long")
        topics.setdefault(kind, []).append(row["topic"])
    return topics


def create(path: Path, plan: ChatPlan, topics: Mapping[str, Sequence[str]], judges: int, rounds: int) -> None:
    if twice := [name for name, count in Counter(plan.arms).items() if count > 1]:
        raise PersonaTasksError(f"Two arms are called {twice[0]!r}. Tell them apart with name=… in --config.")
    with new_study(path, plan) as study:
        study.invite("volunteer", "volunteer")
        for count, hand in enumerate(deal(plan.arms, topics, judges, rounds, plan.seed), start=1):
            judge = study.invite("judge", f"judge {count}")
            for number, card in enumerate(hand, start=1):
                study.write(
                    "INSERT INTO rounds (judge, number, arm, kind, topic) VALUES (?, ?, ?, ?, ?)", judge, number, *card
                )
    if is_own(plan.data):
        note_copy(Path(plan.data), Copy(kind="study", path=str(path.resolve())))
