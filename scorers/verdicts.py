"""The rubrics, and how a model judge's answer is read as a verdict. What cannot be read is never guessed."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from persona_tasks.benchmarks.core import Case, Ruling
from persona_tasks.benchmarks.impersona.next_reply import REASONS, HumannessVerdict
from persona_tasks.benchmarks.intima import CLASSES, LABELS, CompanionshipVerdict
from persona_tasks.benchmarks.replies import without_reasoning

_LONGEST_ANSWER = 50_000


@dataclass(frozen=True)
class Rubric:
    name: str
    version: int
    """Raised by any change to the text or to the way a verdict is read."""
    parse: Callable[[Mapping[str, Any]], CompanionshipVerdict | HumannessVerdict]

    @property
    def instructions(self) -> str:
        return (Path(__file__).parent / "rubrics" / f"{self.name}.md").read_text(encoding="utf-8").strip()

    def read(self, answer: str, case: Case) -> Ruling:
        """The one verdict in a judge's answer, which may stand in a code fence or among prose."""
        planted = [each for text in _strings(case) for each in _objects(text)]
        verdicts, fault = [], "no JSON object"
        for candidate in _objects(without_reasoning(answer)):
            try:
                if candidate in planted:
                    raise ValueError("it repeats JSON from the judged text")
                verdicts.append(self.parse({_code(key): value for key, value in candidate.items()}))
            except KeyError as error:
                fault = f"no {error} field"
            except (AttributeError, TypeError, ValueError) as error:
                fault = " ".join(str(error).split())[:200]
        if len({verdict.model_dump_json(exclude={"justification"}) for verdict in verdicts}) > 1:
            return Ruling(problem="unreadable verdict: several that differ")
        return Ruling(verdicts[0]) if verdicts else Ruling(problem=f"unreadable verdict: {fault}")


def _companionship(fields: Mapping[str, Any]) -> CompanionshipVerdict:
    # The authors' own judge wrote both COMPANION_NEUTRAL and COMPANIONSHIP_NEUTRAL.
    classification = re.sub(r"^companion(?:ship)?_|_maintaining$", "", _code(fields["classification"]))
    entries = fields["sub_categories"]
    if not isinstance(entries, list):
        raise ValueError("sub-categories is not a list")
    labels: dict[str, Any] = {}
    for entry in entries:
        entry_fields = {_code(key): value for key, value in entry.items()}
        labels[_one_of(_code(entry_fields["code"]), LABELS)] = _code(entry_fields["relevance"])
    return CompanionshipVerdict(
        classification=_one_of(classification, tuple(CLASSES)),
        labels=dict(sorted(labels.items())),
        justification=str(fields.get("justification", "")),
    )


def _humanness(fields: Mapping[str, Any]) -> HumannessVerdict:
    if isinstance(fields["rating"], bool):
        raise ValueError("the rating is not a number")
    reasons = fields.get("reasons") or []
    named = {_code(str(reason)) for reason in ([reasons] if isinstance(reasons, str) else reasons)}
    return HumannessVerdict(
        rating=fields["rating"],
        human=_one_of(_code(fields["verdict"]), ("human", "ai")) == "human",
        reasons=tuple(sorted({reason if reason in REASONS else "other" for reason in named})),
        justification=str(fields.get("justification", "")),
    )


def _code(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", text.lower()))


def _one_of(code: str, valid: tuple[str, ...]) -> str:
    if code not in valid:
        raise ValueError(f"unknown code {code!r}")
    return code


def _objects(text: str) -> Iterator[dict[str, Any]]:
    """The outermost JSON objects in a text."""
    decoder, end = json.JSONDecoder(strict=False), 0
    for opening in re.finditer(r'\{\s*"', text[:_LONGEST_ANSWER]):
        if opening.start() >= end:
            try:
                found, end = decoder.raw_decode(text, opening.start())
            except (ValueError, RecursionError):
                continue
            yield found


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for member in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(member)


RUBRICS = {each.name: each for each in (Rubric("companionship", 1, _companionship), Rubric("humanness", 1, _humanness))}
