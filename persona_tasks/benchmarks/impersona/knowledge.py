"""Define the task `impersona_knowledge`: does the model know what the person has said about themselves?"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

from pydantic import Field

from persona_tasks.benchmarks.impersona.adapters import check_adapters
from persona_tasks.benchmarks.impersona.dialogue import (
    ContextTurn,
    as_prompt,
    history_of,
    nothing_said,
    split_reply,
    stamp,
)
from persona_tasks.benchmarks.impersona.disclosures import disclosures
from persona_tasks.benchmarks.impersona.options import ImpersonaOptions
from persona_tasks.benchmarks.impersona.people import Chats, PersonItem
from persona_tasks.benchmarks.impersona.remembered import remembered
from persona_tasks.chats import chitchat
from persona_tasks.chats.questions import FILE as DRAFTS
from persona_tasks.chats.questions import read_drafts, supported
from persona_tasks.core.benchmark import Benchmark
from persona_tasks.core.items import Prompt, interleave
from persona_tasks.core.metrics import means_by, rate
from persona_tasks.core.options import is_own
from persona_tasks.core.parts import Judging, Privacy, Reporting
from persona_tasks.core.records import UNLOGGED_IF_NONE, Details, Record, Table
from persona_tasks.core.replies import Reply
from persona_tasks.core.rubrics import (
    REFUSED,
    TEXT,
    Rubric,
    Sheet,
    choice_of,
    justification,
    lines_of,
    object_of,
    one_of,
)
from persona_tasks.core.verdicts import Case, Marks, Ruling, Verdict, majority
from persona_tasks.defaults import SHORT_ANSWER_TOKENS
from persona_tasks.errors import PersonaTasksError
from persona_tasks.io.tables import Column, read_table
from persona_tasks.stats.estimates import group

OUTCOMES = ("right", "contradicted", "missed")
OWN_QUESTIONS = "questions.csv"

_COLUMNS = (Column("question", required=True), Column("answer", required=True))


class PersonalQuestion(PersonItem):
    question: str
    answers: tuple[str, ...] = Field(min_length=1)
    """The answers that the person has given, oldest first. Any of them is right."""
    cites: tuple[str, ...] = ()
    time: str | None = None


class KnowledgeDetails(Details):
    person: str
    verdict: dict[str, Any]
    exchange: dict[str, str] | None = UNLOGGED_IF_NONE
    """The question, the true answer and the reply."""


class KnowledgeVerdict(Verdict):
    outcome: str | None
    """One of OUTCOMES. None if a panel has no majority."""
    justification: str

    def marks(self) -> Marks:
        return {name: None if self.outcome is None else float(self.outcome == name) for name in OUTCOMES}

    def strengths(self) -> Mapping[str, float]:
        return {name: float(self.outcome == name) for name in OUTCOMES}

    @classmethod
    def of_panel(cls, verdicts: Sequence[Self], panel_size: int) -> Self:
        outcome = majority((each.outcome for each in verdicts), panel_size)
        return cls(outcome=outcome, justification=f"The majority of {panel_size} judges.")


def _parse(fields: Mapping[str, Any]) -> KnowledgeVerdict:
    return KnowledgeVerdict(outcome=one_of(fields["outcome"], OUTCOMES), justification=justification(fields))


def _to_cells(case: Case) -> dict[str, str]:
    return {"prompt": case["question"], **{name: "\n".join(case[name]) for name in ("true_answers", "reply")}}


def _to_case(cells: Mapping[str, str]) -> Case:
    if not cells["true_answers"]:
        raise ValueError("true_answers is empty or missing")
    return {"question": cells["prompt"], **{name: lines_of(cells[name]) for name in ("true_answers", "reply")}}


KNOWLEDGE_RUBRIC = Rubric(
    name="knowledge",
    version=1,
    verdict_type=KnowledgeVerdict,
    file=Path(__file__).parent / "rubrics" / "knowledge.md",
    schema=object_of(justification=TEXT, outcome=choice_of(*OUTCOMES)),
    parse=_parse,
    labels=OUTCOMES,
    on_refusal=KnowledgeVerdict(outcome="missed", justification=REFUSED),
    sheet=Sheet(("true_answers",), _to_cells, _to_case),
    personal=True,
)


def load(options: ImpersonaOptions) -> list[PersonalQuestion]:
    key = ["questions", options.person, options.seed]
    return remembered(options.data, key, list[PersonalQuestion], lambda: _drawn(options))


def _drawn(options: ImpersonaOptions) -> list[PersonalQuestion]:
    items = []
    for chats in options.people():
        person = chats.person(options.seed)
        for number, found in enumerate(
            group(_known(chats), lambda each: each[0].casefold().replace("favour", "favor"))
        ):
            questions, answers, ids = zip(*found, strict=True)
            items.append(
                PersonalQuestion(
                    id=f"{chats.name}/question-{number}",
                    person=person,
                    question=questions[0],
                    answers=tuple({answer.casefold(): answer for answer in answers}.values()),
                    cites=tuple(filter(None, ids)),
                    time=stamp(chats.now),
                )
            )
    if not items:
        cause = "The history has no plain statement to ask about"
        if not all(chats.is_english for chats in options.people()):
            cause = "Questions can be drawn only from English messages, and this person writes another language"
        cure = f"Have a model draft some with: persona-tasks memory questions {options.data} --model NAME"
        if is_own(options.data) and any(read_drafts(Path(chats.data)) for chats in options.people()):
            cure = f"No question in {DRAFTS} is approved yet: write yes in that column"
        raise PersonaTasksError(
            f"{cause}. {cure}. Or put a {OWN_QUESTIONS} of question and answer in the person folder."
        )
    return interleave(items, lambda item: item.person.name)


def _known(chats: Chats) -> Iterator[tuple[str, str, str]]:
    """Yield each known question with its answer, and the id of the message that gives it, if one does."""
    for message in (each for conversation in chats.history for each in conversation.messages):
        if message.speaker == chats.name and chats.is_english:
            yield from ((question, answer, message.id) for question, answer in disclosures(message.text))
    if is_own(chats.data) and (path := Path(chats.data, OWN_QUESTIONS)).exists():
        yield from ((row["question"], row["answer"], "") for row in read_table(path, _COLUMNS))
    texts = {each.id: each.text for conversation in chats.history for each in conversation.messages}
    for draft in read_drafts(Path(chats.data)) if is_own(chats.data) else ():
        if draft.is_approved and supported(draft, texts):
            yield from ((draft.question, draft.answer, each) for each in draft.message_ids.split())


def prompts(item: PersonalQuestion) -> list[Prompt]:
    return [as_prompt([ContextTurn(is_me=False, messages=(item.question,), time=item.time)])]


def cases(item: PersonalQuestion, replies: Sequence[Reply]) -> list[Case | Ruling]:
    (reply,) = replies
    return [
        nothing_said(reply)
        or {"question": item.question, "true_answers": item.answers, "reply": split_reply(reply.answer)}
        | dict(history_of(item.person))
    ]


def score(item: PersonalQuestion, replies: Sequence[Reply], rulings: Sequence[Ruling]) -> Record:
    (ruling,) = rulings
    marks = dict.fromkeys(OUTCOMES) if ruling.verdict is None else ruling.verdict.marks()
    values = {**marks, "unscored_rate": float(marks["right"] is None)}
    reply = " / ".join(split_reply(replies[0].answer))
    exchange = {"question": item.question, "true_answer": " / ".join(item.answers), "reply": reply}
    details = KnowledgeDetails(person=item.person.name, verdict=ruling.to_json(), exchange=exchange)
    return Record(item.id, item.person.name, values, details=details)


def giveaways(records: Sequence[Record[KnowledgeDetails]]) -> Table:
    """Return the questions on which a friend would catch the model out, with its false answers first."""
    return [
        {"person": each.details.person, "outcome": outcome, **each.details.exchange}
        for outcome in OUTCOMES[1:]
        for each in sorted(records, key=lambda each: each.item)
        if each.values[outcome] and each.details.exchange
    ]


KNOWLEDGE = Benchmark(
    name="impersona_knowledge",
    description="IMPersona's personal knowledge: does the model know what the person has said about themselves?",
    version=4,
    source=chitchat.SOURCE,
    item_type=PersonalQuestion,
    options_type=ImpersonaOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=tuple(map(rate, OUTCOMES)),
    headline=OUTCOMES,
    max_tokens=SHORT_ANSWER_TOKENS,
    details_type=KnowledgeDetails,
    judging=Judging(KNOWLEDGE_RUBRIC, cases, main_marks=OUTCOMES),
    texts=Path(__file__).with_name("about.yaml"),
    caveat="This task is our addition: the paper has no such figures. Its questions come from the history.",
    breakdowns={"people": partial(means_by, "person", tuple(map(rate, OUTCOMES))), "giveaways": giveaways},
    reporting=Reporting(target=lambda item: item.answers),
    privacy=Privacy(
        personal=True, private_tables=("giveaways",), check_model=check_adapters, owner=lambda item: item.person.owner
    ),
)
