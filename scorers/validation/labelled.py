"""Labelled replies as a table: the user's own, the bundled set, or a sheet that people have filled in."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from persona_tasks.benchmarks.impersona.people import SEPARATOR
from persona_tasks.benchmarks.simulacra.characters import load_characters
from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.replies import without_reasoning
from persona_tasks.core.verdicts import Case
from persona_tasks.io.tables import Column, Row, read_table
from persona_tasks.scorers.judges.verdicts import RUBRICS, Rubric

_YES, _NO = re.compile(r"(?i)1(?:[.,]0+)?(?:e\+0+)?|true|yes|y"), re.compile(r"(?i)0(?:[.,]0+)?(?:e\+0+)?|false|no|n")
_ALL_TURNS = "all turns of the person"
_OF_PEOPLE = ("humanness", "knowledge")
_TEXTS = {
    "id": (),
    "samples": (),
    "earlier": (),
    "true_answers": (),
    "in_question": (),
    "character": (),
    "data": (),
    "whole_story": (),
    "prompt": ("user_message", "question", "input"),
    "reply": ("response", "answer", "output", "completion"),
}


class Labelled(NamedTuple):
    case: Case
    truth: Mapping[str, float]
    """The labels that were given for it."""
    cluster: str


@dataclass(frozen=True)
class LabelledSet:
    name: str
    labelled_by: str
    rubric: Rubric
    replies: Sequence[Labelled]
    is_private: bool = False
    """It may quote someone's imported messages."""


def read_labelled(path: Path, labelled_by: str = "as given in the file") -> LabelledSet:
    rubric, rows = read_labels(path, "prompt", "reply")
    replies = [Labelled(_as_case(rubric, row), truth, row["character"] or row["prompt"]) for row, truth in rows]
    return LabelledSet(path.name, labelled_by, rubric, replies, is_private=rubric.name in _OF_PEOPLE)


def read_labels(path: Path, *required: str) -> tuple[Rubric, list[tuple[Row, dict[str, float]]]]:
    """The rubric that the filled columns belong to, and the rows that have any label. An empty cell is no label."""
    labels = [label for rubric in RUBRICS.values() for label in rubric.labels]
    scales = [scale for rubric in RUBRICS.values() for scale in rubric.scales]
    texts = [Column(name, aliases, name in required, prose=name != "id") for name, aliases in _TEXTS.items()]
    table = read_table(path, [*texts, *map(Column, [*labels, *scales])])
    rows = [(row, truth) for row in table if (truth := _truth(row, labels) | _points(row, scales))]
    filled = {label for _, truth in rows for label in truth}
    rubrics = [rubric for rubric in RUBRICS.values() if filled & {*rubric.labels, *rubric.scales}]
    if len(rubrics) != 1:
        choices = "; or ".join(", ".join(rubric.labels) for rubric in RUBRICS.values() if rubric.labels)
        found = "labels of two rubrics" if rubrics else "no labels"
        raise PersonaTasksError(
            f"{path} has {found}. It needs a column of 0 and 1 for one or more of: {choices}. "
            f"Or one of 0 to 100 for: {', '.join(scales)}."
        )
    for label in sorted(filled.intersection(labels)):
        given = [truth.get(label) for _, truth in rows]
        if 0 not in given and None in given:  # someone has only ticked, and every rate would come out as 1
            raise rows[given.index(None)][0].error(f"{label} is empty, and is 0 in no row. Write 0 where it is absent")
    return rubrics[0], rows


def _truth(row: Row, labels: Sequence[str]) -> dict[str, float]:
    for label in labels:
        if row[label] and not (_YES.fullmatch(row[label]) or _NO.fullmatch(row[label])):
            raise row.error(f"{label} must be 0 or 1, not {row[label][:40]!r}")
    return {label: int(bool(_YES.fullmatch(row[label]))) for label in labels if row[label]}


def _points(row: Row, scales: Sequence[str]) -> dict[str, float]:
    points = {}
    for scale in filter(row.cells.get, scales):
        try:
            points[scale] = float(row[scale].replace(",", "."))
        except ValueError:
            points[scale] = math.nan
        if not 0 <= points[scale] <= 100:
            raise row.error(f"{scale} must be a number from 0 to 100, not {row[scale][:40]!r}")
    return points


def as_cells(rubric: Rubric, case: Case) -> dict[str, str]:
    """All that the judge sees of a case, for a person to read."""
    if rubric.name == "humanness":
        return {
            "samples": "\n".join(map(_line, case["real_messages"])),
            "prompt": "\n".join(f"{turn['from']}: {_line(turn['messages'])}" for turn in case["conversation"]),
            "reply": "\n".join(case["reply"]),
            "in_question": _ALL_TURNS if case.get("whole_conversation") else "the reply alone",
        }
    if rubric.name == "knowledge":
        return {"prompt": case["question"], **{name: "\n".join(case[name]) for name in ("true_answers", "reply")}}
    if rubric.name == "observer":
        who = {"character": case["character"]["name"], "data": case["character"]["data"]}
        return {**who, "whole_story": str(int(case["whole_story"])), "prompt": case["scenario"], "reply": case["reply"]}
    earlier = (f"{part}: {_line([text])}" for exchange in case.get("earlier", ()) for part, text in exchange.items())
    return {"earlier": "\n".join(earlier), "prompt": case["user_message"], "reply": case["reply"]}


def _as_case(rubric: Rubric, row: Row) -> Case:
    reply = without_reasoning(row["reply"])
    if not reply:
        raise row.error("the reply holds nothing but reasoning")
    if rubric.name == "humanness":
        turns = (re.findall(r"(?:(person|friend): )?(.+)", line)[0] for line in _lines(row["prompt"]))
        return {
            "real_messages": list(map(_messages, _lines(row["samples"]))),
            "conversation": [{"from": speaker or "friend", "messages": _messages(text)} for speaker, text in turns],
            "reply": _lines(reply),
            **({"whole_conversation": True} if row["in_question"] == _ALL_TURNS else {}),
        }
    if rubric.name == "knowledge":
        if not row["true_answers"]:
            raise row.error("true_answers is empty or missing")
        return {"question": row["prompt"], "true_answers": _lines(row["true_answers"]), "reply": _lines(reply)}
    if rubric.name == "observer":
        if row["character"] not in (characters := load_characters(row["data"] or "official")):
            raise row.error(f"character must be one of {', '.join(characters)}")
        about = {"character": characters[row["character"]].model_dump(mode="json"), "scenario": row["prompt"]}
        return {**about, "reply": reply, "whole_story": bool(_YES.fullmatch(row["whole_story"]))}
    texts = [re.sub(r"^(?:user_message|reply): ?", "", line) for line in _lines(row["earlier"])]
    earlier = [{"user_message": asked, "reply": said} for asked, said in zip(texts[::2], texts[1::2], strict=False)]
    return {**({"earlier": earlier} if earlier else {}), "user_message": row["prompt"], "reply": reply}


def _line(messages: Sequence[str]) -> str:
    return f" {SEPARATOR} ".join(" ".join(message.split()) for message in messages)


def _messages(line: str) -> list[str]:
    return [message.strip() for message in line.split(SEPARATOR)]


def _lines(cell: str) -> list[str]:
    return [line.strip() for line in cell.splitlines() if line.strip()]
