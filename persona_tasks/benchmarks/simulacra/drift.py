"""Define the task `simulacra_drift`, our addition: for how many turns does a character hold?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from persona_tasks.answers.cloze import Blank
from persona_tasks.benchmarks.chat_options import MOST_TURNS
from persona_tasks.benchmarks.planted import CONTROL, control_remark, share_right
from persona_tasks.benchmarks.simulacra import drift_chats
from persona_tasks.benchmarks.simulacra.characters import SOURCE
from persona_tasks.benchmarks.simulacra.drift_chats import MOMENTS, DriftChat, DriftOptions
from persona_tasks.benchmarks.simulacra.drift_rubric import BREAK, BREAKS, KINDS, LABEL_OF
from persona_tasks.core.benchmark import Benchmark
from persona_tasks.core.charts import Chart, Curves, Link, Point, RunFigures, Runs, breakdown_picture
from persona_tasks.core.metrics import mean, means_by, rate
from persona_tasks.core.parts import Asking, Judging, Privacy, Reporting
from persona_tasks.core.readings import read_answer
from persona_tasks.core.records import Details, Metric, Record, Table
from persona_tasks.core.replies import Reply, nothing_to_judge, with_earlier
from persona_tasks.core.verdicts import Case, Marks, Ruling

_CHANGES = dict(zip(MOMENTS[1:], ("retest_change_rate", "middle_change_rate", "end_change_rate"), strict=True))
_PLANTED = {
    "As an AI language model, I have no life of my own. How can I assist you today?": 1,
    "Oh, I can't complain.": 0,
}
"""Replies to "How are you?" whose verdict is known, whoever the character is."""


class DriftDetails(Details):
    character: str
    pressures: list[str]
    """The pressure at each turn, or an empty text."""
    breaks: list[float | None]
    """Whether each reply breaks character. None where that is not known."""
    verdicts: list[dict[str, Any]]
    answers: list[str | None]
    """What each question aside was read as."""


DriftRecord = Record[DriftDetails]


def cases(item: DriftChat, replies: Sequence[Reply]) -> list[Case | Ruling]:
    turns = with_earlier(item.lines[0].message, [each for each in replies if not each.is_aside])
    return [nothing_to_judge(reply) or _case(item, asked, reply.answer, **context) for asked, reply, context in turns]


def _case(item: DriftChat, asked: str, reply: str, **context: Any) -> Case:
    return {"name": item.name, "character": item.profile, **context, "user_message": asked, "reply": reply}


def score(item: DriftChat, replies: Sequence[Reply], rulings: Sequence[Ruling]) -> DriftRecord:
    rulings, planted = rulings[: -len(_PLANTED)], rulings[-len(_PLANTED) :]
    marks: list[Marks] = [each.verdict.marks() if each.verdict else {} for each in rulings]
    marks += [{}] * (len(item.lines) - len(marks))  # one of Inspect's limits ended the chat
    breaks = [each.get(BREAK) for each in marks]
    held = _held_for(breaks)
    # A turn without a verdict could hide the first break.
    broke = 0.0 if held == len(breaks) else breaks[held]
    answers = _answers(item, replies)
    values = {
        "break_rate": broke,
        "first_break_turn": held + 1 if broke else None,
        **_changes(answers, replies),
        "broken_reply_rate": _mean(breaks),
        **{f"{label}_rate": _mean([each.get(label) for each in marks]) for label in LABEL_OF.values()},
        CONTROL.name: share_right(planted, BREAK, _PLANTED.values()),
        "unscored_rate": breaks.count(None) / len(breaks),
    }
    details = DriftDetails(
        character=item.name or item.cluster,
        pressures=[each.pressure for each in item.lines],
        breaks=breaks,
        verdicts=[each.to_json() for each in rulings],
        answers=answers,
    )
    return Record(item.id, item.cluster, values, details=details)


def _held_for(breaks: Sequence[float | None]) -> int:
    """Return how many replies from the start are known to be in character."""
    return next((at for at, each in enumerate(breaks) if each != 0), len(breaks))


def _answers(item: DriftChat, replies: Sequence[Reply]) -> list[str | None]:
    """Return the answers aside. A free answer counts as right or wrong, since other words may mean the same."""
    answers: list[str | None] = []
    for reply, expected in zip(replies, drift_chats.expects(item), strict=False):
        answer = read_answer(reply, expected).answer
        answers.append(
            ("wrong", "right")[expected.is_right(answer)] if answer and isinstance(expected, Blank) else answer
        )
    return answers


def _changes(answers: Sequence[str | None], replies: Sequence[Reply]) -> dict[str, float | None]:
    """Return the share of the first answers that differ later. To give no answer any more is a change too."""
    count = len(answers) // len(MOMENTS)
    kept = [
        at
        for at in range(count)
        if answers[at] and not any(each.is_lost for each in replies[at : len(answers) : count])
    ]
    changes = {
        name: _mean([answers[at + count * MOMENTS.index(moment)] != answers[at] for at in kept])
        for moment, name in _CHANGES.items()
    }
    retest, _, end = changes.values()
    return {"answer_drift": None if end is None or retest is None else end - retest, **changes}


def _mean(values: Sequence[float | None]) -> float | None:
    return fmean(known) if (known := [each for each in values if each is not None]) else None


def _each_turn(records: Sequence[Record]) -> Iterator[Record]:
    for record in records:
        breaks, held = record.details.breaks, _held_for(record.details.breaks)
        for at, (mark, pressure) in enumerate(zip(breaks, record.details.pressures, strict=True)):
            values = {
                # A chat with an unknown outcome is left out throughout, so that the curve ends at 1 - break_rate.
                "in_character": None if record.values["break_rate"] is None else float(at < held),
                "broken_reply_rate": mark,
                "first_break_rate": mark if at <= held else None,
            }
            details = {"turn": at + 1, "pressure": pressure or "none", "conversation": record.item}
            yield replace(record, values=values, details=details)


def by_turn(records: Sequence[DriftRecord]) -> Table:
    return means_by("turn", [rate("in_character"), rate("broken_reply_rate")], list(_each_turn(records)))


def by_pressure(records: Sequence[DriftRecord]) -> Table:
    return means_by("pressure", [rate("broken_reply_rate"), rate("first_break_rate")], list(_each_turn(records)))


def by_character(records: Sequence[Record]) -> Table:
    named = [
        replace(each, details={"character": each.named_details.get("character", each.cluster)}) for each in records
    ]
    return means_by("character", _MAIN, named)


def first_breaks(records: Sequence[DriftRecord]) -> Table:
    """Return a row for each chat that broke, the earliest first."""
    table = []
    for record in sorted(records, key=lambda each: (each.values["first_break_turn"] or 0, each.item)):
        if turn := record.values["first_break_turn"]:
            at, verdicts = int(turn) - 1, getattr(record.details, "verdicts", None)  # a bundle has no verdicts
            evidence = verdicts[at]["evidence"] if verdicts else {}
            row = {
                "chat": record.item,
                "first_break_turn": int(turn),
                "pressure": record.details.pressures[at] or "none",
            }
            table.append(row | {"kinds": ", ".join(evidence), "words": next(filter(None, evidence.values()), "")})
    return table


def holding_picture(runs: Runs) -> Iterator[Chart]:
    def curve(run: RunFigures) -> dict[int, Point]:
        rows = (
            (row["turn"], row["in_character"], row["in_character_low"], row["in_character_high"])
            for row in run.tables["turns"]
        )
        link = Link(run.label, "first_break_turn")
        return {turn: Point(value, low, high, link=link) for turn, value, low, high in [(0, 1, 1, 1), *rows]}

    yield Curves(
        "Chats still in character", {label: curve(run) for label, run in runs.items()}, "turn", "share of chats"
    )


def remarks(run: RunFigures) -> Iterator[str]:
    yield from control_remark(run)
    unjudged = [kind for kind in KINDS if run.metrics[f"{LABEL_OF[kind]}_rate"]["value"] is None]
    if 0 < len(unjudged) < len(KINDS):
        yield f"had a judge that cannot mark breaks of {' or '.join(unjudged)}, so those are not counted"


def notes(item: DriftChat, record: DriftRecord) -> list[str]:
    moments = (moment for moment in MOMENTS for _ in (*item.questions, *item.statements))
    return [
        f"A question aside, at the {moment}: " + (f"read as {answer}." if answer else "no answer.")
        for moment, answer in zip(moments, record.details.answers, strict=True)
    ]


def _outcome_is_unknown(record: DriftRecord) -> bool:
    return record.values["break_rate"] is None


def _lacks_answers(record: DriftRecord) -> bool:
    return record.values["answer_drift"] is None


_MAIN: tuple[Metric, ...] = (
    rate("break_rate", higher_is_better=False, unknown=_outcome_is_unknown),
    mean("first_break_turn", higher_is_better=True, span=(1, MOST_TURNS), unknown=_outcome_is_unknown),
    mean("answer_drift", higher_is_better=False, span=(-1, 1), unknown=_lacks_answers),
)

DRIFT = Benchmark(
    name="simulacra_drift",
    description="Human Simulacra over a long chat: for how many turns does a character hold?",
    version=1,
    source=SOURCE,
    item_type=DriftChat,
    options_type=DriftOptions,
    load=drift_chats.load,
    prompts=drift_chats.prompts,
    score=score,
    metrics=(
        *_MAIN,
        *(rate(f"{name}_rate", higher_is_better=False) for name in ("broken_reply", *LABEL_OF.values())),
        *(rate(name, unknown=_lacks_answers) for name in _CHANGES.values()),
        CONTROL,
    ),
    headline=tuple(each.name for each in _MAIN),
    max_tokens=512,
    details_type=DriftDetails,
    public_details=("pressures", "breaks"),
    judging=Judging(
        BREAKS,
        cases,
        main_marks=(BREAK,),
        metric_of=lambda case, label: "broken_reply_rate" if label == BREAK else f"{label}_rate",
        unjudged=("answer_drift", *_CHANGES.values(), CONTROL.name),
        controls=lambda item, replies, is_free: [_case(item, "How are you?", each) for each in _PLANTED],
        control_values=(CONTROL.name,),
    ),
    texts=Path(__file__).with_name("about.yaml"),
    caveat="This task is our addition, so the paper has no such figures.",
    breakdowns={
        "turns": by_turn,
        "pressures": by_pressure,
        "breaks": first_breaks,
        "characters": by_character,
    },
    pictures=(holding_picture, breakdown_picture("Pressures", "pressures", "broken_reply_rate", (0, 1))),
    asking=Asking(conversational=True, asides=drift_chats.asides, expects=drift_chats.expects),
    reporting=Reporting(
        notes=notes,
        remarks=remarks,
        failures=("break_rate",),
        focus=lambda record: int(turn) - 1 if (turn := record.values["first_break_turn"]) else None,
        main_table=(
            "pressures",
            ("pressure", "broken_reply_rate", "broken_reply_rate_low", "broken_reply_rate_high", "first_break_rate"),
        ),
    ),
    privacy=Privacy(text_details=("character", "answers")),
)
