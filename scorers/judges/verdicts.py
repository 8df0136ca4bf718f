"""Find the verdict in a model judge's answer. What cannot be read is never guessed."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from persona_tasks.core.replies import without_reasoning
from persona_tasks.core.rubrics import Rubric, fields_of, unambiguous
from persona_tasks.core.verdicts import Case, Ruling

_LONGEST_ANSWER = 50_000
_OPENING = re.compile(r'\{\s*"')
_FAULTS = (AttributeError, KeyError, OverflowError, TypeError, ValueError)


def read_verdict(rubric: Rubric, answer: str, case: Case) -> Ruling:
    """Return the one verdict in a judge's answer, which may stand in a code fence or among prose."""
    planted = []
    for text in _strings(case):
        for candidate, _ in _objects(text):
            with suppress(*_FAULTS):
                planted.append(rubric.parse(fields_of(candidate)))

    text, verdicts, fault, end = without_reasoning(answer), [], "no JSON object", 0
    for candidate, end in _objects(text):  # noqa: B007 - the last end is wanted
        try:
            if (verdict := rubric.parse(fields_of(candidate))) in planted:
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


def _objects(text: str) -> Iterator[tuple[dict[str, Any], int]]:
    """The outermost JSON objects in a text, each with where it ends."""
    decoder, end = json.JSONDecoder(strict=False, object_pairs_hook=unambiguous), 0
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
