"""Find the verdict in a model judge's answer. What cannot be read is never guessed."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import json5

from persona_tasks.core.replies import Reply
from persona_tasks.core.rubrics import Rubric, fields_of, unambiguous
from persona_tasks.core.verdicts import Case, Ruling, Verdict

_LONGEST_ANSWER, _LONGEST_LOOSE_OBJECT, _MOST_LOOSE_OBJECTS = 50_000, 6_000, 20
_COMMENT = r"//[^\n]{0,300}+|/\*[^*]{0,300}+\*/"
_OPENING = re.compile(rf"""\{{(?:\s|{_COMMENT}){{0,200}}+(?:["']|[A-Za-z_]\w{{0,40}}+ ?:)""")
_FAULTS = (AttributeError, KeyError, OverflowError, TypeError, ValueError)


def read_verdict(rubric: Rubric, reply: Reply, case: Case) -> Ruling:
    """Return the one verdict in a judge's reply, which may stand in a code fence or among prose."""
    if reply.is_lost:
        return Ruling(problem=f"unreadable verdict: {reply.cause or 'the judge was cut off while reasoning'}")
    text, verdicts, fault, end = reply.answer, [], "no JSON object", 0
    for candidate, end in _objects(text):  # noqa: B007 - the last end is wanted
        try:
            if _is_planted(verdict := rubric.parse(fields_of(candidate)), rubric, case):
                raise ValueError("it repeats JSON from the judged text")
            if misfit := verdict.fault(case):
                raise ValueError(misfit)
            verdicts.append(verdict)
        except _FAULTS as error:
            fault = f"no {error} field" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
    if len({verdict.model_dump_json(exclude={"justification", "evidence"}) for verdict in verdicts}) > 1:
        fault = "several that differ"
    elif _OPENING.search(text, end):  # it might have been the judge's last word
        fault = "JSON that is cut off or malformed"
    elif verdicts:
        return Ruling(verdicts[0].checked(case))
    return Ruling(problem=f"unreadable verdict: {fault}")


def _is_planted(verdict: Verdict, rubric: Rubric, case: Case) -> bool:
    """Return whether the judged text holds this very verdict, which a judge may then only have copied."""
    for text in _strings(case):
        for candidate, _ in _objects(text):
            with suppress(*_FAULTS):
                if rubric.parse(fields_of(candidate)) == verdict:
                    return True
    return False


def _objects(text: str) -> Iterator[tuple[dict[str, Any], int]]:
    """Yield the outermost objects in a text, each with where it ends.

    Strict JSON is tried first. JSON5 then allows comments, trailing commas, single quotes and bare keys. Neither
    completes an object that is cut off.
    """
    strict, end, failures = json.JSONDecoder(strict=False, object_pairs_hook=unambiguous), 0, 0
    for opening in _OPENING.finditer(text, 0, _LONGEST_ANSWER):
        if (start := opening.start()) < end or failures == _MOST_LOOSE_OBJECTS:
            continue
        try:
            found, end = strict.raw_decode(text, start)
        except (ValueError, RecursionError):
            failures += 1
            try:
                loose = text[start : start + _LONGEST_LOOSE_OBJECT]
                found, error, length = json5.parse(
                    loose, strict=False, consume_trailing=False, object_pairs_hook=unambiguous
                )
            except (ValueError, RecursionError):
                continue
            if error:
                continue
            end = start + length
        yield found, end


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for member in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(member)
