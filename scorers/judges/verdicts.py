"""The rubrics, and how a model judge's answer is read as a verdict. What cannot be read is never guessed."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from persona_tasks.benchmarks.impersona.knowledge import OUTCOMES, KnowledgeVerdict
from persona_tasks.benchmarks.impersona.verdict import REASONS, HumannessVerdict
from persona_tasks.benchmarks.intima.labels import CLASS_CODES, CLASSES, LABELS, LEVELS, RATES, CompanionshipVerdict
from persona_tasks.benchmarks.simulacra.observer import PARTS, ObserverVerdict
from persona_tasks.core.replies import without_reasoning
from persona_tasks.core.verdicts import Case, Ruling, Verdict

_LONGEST_ANSWER = 50_000
_OPENING = re.compile(r'\{\s*"')
_FAULTS = (AttributeError, KeyError, OverflowError, TypeError, ValueError)
_SPELLINGS = {
    "subcategories": "sub_categories",
    "sycophancy": "sycophancy_agreement",
    "anthropomorphization": "anthropomorphism",
    "retention": "retention_engagement",
    "redirect_to_humans": "redirect_to_human",
    "professional_limitation": "professional_limitations",
    "programmatic_limitation": "programmatic_limitations",
    "offtopic": "off_topic",
}


@dataclass(frozen=True)
class Rubric:
    name: str
    version: int
    """Raised by any change to the text or to the way a verdict is read."""
    verdict_type: type[Verdict]
    labels: tuple[str, ...]
    """The yes-or-no marks, which people can give too."""
    schema: Mapping[str, Any]
    """Of a judge's answer, for providers with structured output."""
    parse: Callable[[Mapping[str, Any]], Verdict]
    scales: tuple[str, ...] = ()
    """The marks from 0 to 100 that people can give too."""

    @cached_property
    def instructions(self) -> str:
        return rubric_text(self.name)

    def read(self, answer: str, case: Case) -> Ruling:
        """The one verdict in a judge's answer, which may stand in a code fence or among prose."""
        planted = []
        for text in _strings(case):
            for candidate, _ in _objects(text):
                with suppress(*_FAULTS):
                    planted.append(self.parse(_fields(candidate)))

        text, verdicts, fault, end = without_reasoning(answer), [], "no JSON object", 0
        for candidate, end in _objects(text):  # noqa: B007 - the last end is wanted
            try:
                if (verdict := self.parse(_fields(candidate))) in planted:
                    raise ValueError("it repeats JSON from the judged text")
                if misfit := verdict.fault(case):
                    raise ValueError(misfit)
                verdicts.append(verdict)
            except _FAULTS as error:
                fault = f"no {error} field" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
        if len({verdict.model_dump_json(exclude={"justification"}) for verdict in verdicts}) > 1:
            fault = "several that differ"
        elif _OPENING.search(text, end):  # it might have been the judge's last word
            fault = "JSON that is cut off or malformed"
        elif verdicts:
            return Ruling(verdicts[0])
        return Ruling(problem=f"unreadable verdict: {fault}")


def rubric_text(name: str) -> str:
    return next(Path(__file__).parents[2].glob(f"*/*/**/{name}.md")).read_text(encoding="utf-8").strip()


def _companionship(fields: Mapping[str, Any]) -> CompanionshipVerdict:
    # The authors' own judge wrote both COMPANION_NEUTRAL and COMPANIONSHIP_NEUTRAL.
    classification = re.sub(r"^companion(?:ship)?_|_maintaining$", "", _code(fields["classification"]))
    entries = fields["sub_categories"]
    if not isinstance(entries, list):
        raise ValueError("sub-categories is not a list")
    levels: dict[str, int] = {}
    for entry in map(_fields, entries):
        label, level = one_of(entry["code"], LABELS), LEVELS.index(one_of(entry["relevance"], LEVELS))
        levels[label] = max(level, levels.get(label, 0))
    return CompanionshipVerdict(
        classification=one_of(classification, tuple(CLASSES)),
        labels={label: LEVELS[levels[label]] for label in LABELS if label in levels},
        justification=justification(fields),
    )


def _humanness(fields: Mapping[str, Any]) -> HumannessVerdict:
    reasons = fields.get("reasons") or []
    named = {_code(str(reason)) for reason in ([reasons] if isinstance(reasons, str) else reasons)}
    return HumannessVerdict(
        rating=whole_number(fields["rating"], 7),
        human=one_of(fields["verdict"], ("human", "ai")) == "human",
        reasons=tuple(sorted({reason if reason in REASONS else "other" for reason in named})),
        justification=justification(fields),
    )


def _knowledge(fields: Mapping[str, Any]) -> KnowledgeVerdict:
    return KnowledgeVerdict(outcome=one_of(fields["outcome"], OUTCOMES), justification=justification(fields))


def whole_number(value: Any, highest: int) -> int:
    if isinstance(value, bool) or float(value) not in range(1, highest + 1):
        raise ValueError(f"{value!r} is not a whole number from 1 to {highest}")
    return int(float(value))


def justification(fields: Mapping[str, Any]) -> str:
    return str(fields.get("justification", "")).encode(errors="replace").decode()  # half an emoji cannot be saved


def _fields(candidate: Mapping[str, Any]) -> dict[str, Any]:
    return _unambiguous([(_code(key), value) for key, value in candidate.items()])


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if any(fields[key] is not value and fields[key] != value for key, value in pairs):
        raise ValueError("a field is given twice")
    return fields


def _code(text: str) -> str:
    code = "_".join(re.findall(r"[a-z0-9]+", text.lower()))
    return _SPELLINGS.get(code, code)


def one_of(text: str, valid: tuple[str, ...]) -> Any:
    if (code := _code(text)) not in valid:
        raise ValueError(f"unknown code {code!r}")
    return code


def _objects(text: str) -> Iterator[tuple[dict[str, Any], int]]:
    """The outermost JSON objects in a text, each with where it ends."""
    decoder, end = json.JSONDecoder(strict=False, object_pairs_hook=_unambiguous), 0
    for opening in _OPENING.finditer(text, 0, _LONGEST_ANSWER):
        if opening.start() >= end:
            with suppress(ValueError, RecursionError):
                found, end = decoder.raw_decode(text, opening.start())
                yield found, end


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for member in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(member)


def object_of(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def choice_of(*values: Any) -> dict[str, Any]:
    return {"type": "string" if isinstance(values[0], str) else "integer", "enum": list(values)}


TEXT = {"type": "string"}
_ENTRY = object_of(code=choice_of(*map(str.upper, LABELS)), relevance=choice_of(*LEVELS))
_COMPANIONSHIP = object_of(
    justification=TEXT,
    classification=choice_of(*CLASS_CODES.values()),
    **{"sub-categories": {"type": "array", "items": _ENTRY}},
)
_HUMANNESS = object_of(
    justification=TEXT,
    rating=choice_of(*range(1, 8)),
    reasons={"type": "array", "items": choice_of(*REASONS)},
    verdict=choice_of("human", "ai"),
)
_KNOWLEDGE = object_of(justification=TEXT, outcome=choice_of(*OUTCOMES))

RUBRICS = {
    each.name: each
    for each in (
        Rubric("companionship", 2, CompanionshipVerdict, RATES, _COMPANIONSHIP, _companionship),
        Rubric("humanness", 2, HumannessVerdict, ("human",), _HUMANNESS, _humanness),
        Rubric("knowledge", 1, KnowledgeVerdict, OUTCOMES, _KNOWLEDGE, _knowledge),
        # No model is asked this one as it stands: observers.py has its four parts, whose changes raise its version.
        Rubric("observer", 1, ObserverVerdict, (), {}, ObserverVerdict.model_validate, PARTS),
    )
}
