"""The observer report's cross-evaluation: four calls, each shown only what its part allows."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import Any, Literal

from pydantic import Field

from persona_tasks.benchmarks.simulacra.characters import Character, story_of, without_name
from persona_tasks.benchmarks.simulacra.observer import ObserverVerdict
from persona_tasks.core.verdicts import Case, Ruling, Verdict
from persona_tasks.runtime.background import gather, in_worker
from persona_tasks.scorers.judges.cache import Cached
from persona_tasks.scorers.judges.verdicts import (
    TEXT,
    Rubric,
    choice_of,
    justification,
    object_of,
    one_of,
    whole_number,
)

PASSAGES = 8
POINTS = {"correct": 100, "partly": 50, "incorrect": 0}

_PARTLY = {"partly_correct": "partly", "partially_correct": "partly", "partial": "partly", "partially": "partly"}


class Descriptions(Verdict):
    descriptions: tuple[str, ...] = Field(min_length=1, max_length=8)


class Matches(Verdict):
    fits: tuple[Literal["correct", "partly", "incorrect"], ...]
    justification: str

    def fault(self, case: Case) -> str | None:
        wanted = len(case["descriptions"])
        return None if len(self.fits) == wanted else f"{len(self.fits)} marks for {wanted} descriptions"


class Expectation(Verdict):
    reaction: str = Field(min_length=1)


class Similarity(Verdict):
    similarity: int
    justification: str


def matching_points(fits: Sequence[str]) -> float:
    return fmean(POINTS[fit] for fit in fits)


def similarity_points(similarity: int) -> float:
    return 25 * (similarity - 1)


def _said(text: Any) -> str:
    if not isinstance(text, str) or re.fullmatch(r"\s*(?:<[^<>]*>)?\s*", text):
        raise ValueError("a text is empty, or is the form's placeholder")
    return text.strip().encode(errors="replace").decode()


def _listed(values: Any) -> list[Any]:
    if not isinstance(values, list):
        raise ValueError("a list was asked for")
    return values


DESCRIBE = Rubric(
    "observer_describe",
    1,
    Descriptions,
    (),
    object_of(descriptions={"type": "array", "items": TEXT}),
    lambda fields: Descriptions(descriptions=tuple(dict.fromkeys(map(_said, _listed(fields["descriptions"]))))),
)
MATCH = Rubric(
    "observer_match",
    1,
    Matches,
    (),
    object_of(justification=TEXT, marks={"type": "array", "items": choice_of(*POINTS)}),
    lambda fields: Matches.model_validate(
        {
            "fits": [_PARTLY.get(code := one_of(mark, (*POINTS, *_PARTLY)), code) for mark in _listed(fields["marks"])],
            "justification": justification(fields),
        }
    ),
)
EXPECT = Rubric(
    "observer_expect",
    1,
    Expectation,
    (),
    object_of(reaction=TEXT),
    lambda fields: Expectation(reaction=_said(fields["reaction"])),
)
COMPARE = Rubric(
    "observer_compare",
    1,
    Similarity,
    (),
    object_of(justification=TEXT, similarity=choice_of(*range(1, 6))),
    lambda fields: Similarity(similarity=whole_number(fields["similarity"], 5), justification=justification(fields)),
)


class Observers:
    """A model judge that takes an observer case in four parts, and any other case as it is."""

    def __init__(self, judge: Cached) -> None:
        self.name, self.models, self.prepare = judge.name, judge.models, judge.prepare
        self._judge = judge

    async def rule(self, rubric: Rubric, case: Case, repeat: int = 0) -> Ruling:
        if rubric.name != "observer":
            return await self._judge.rule(rubric, case, repeat)
        character, scenario = Character(**case["character"]), case["scenario"]
        person = await in_worker(_what_friends_know, character, scenario, case["whole_story"])
        reply = without_name(case["reply"], character)

        async def ask(*questions: tuple[Rubric, Case]) -> list[Ruling]:
            return await gather(self._judge.rule(step, shown, repeat) for step, shown in questions)

        first = await ask(
            (DESCRIBE, {"scenario": scenario, "reply": reply}), (EXPECT, {"person": person, "scenario": scenario})
        )
        if failed := next((each for each in first if each.verdict is None), None):
            return failed
        descriptions, expected = first[0].verdict.descriptions, without_name(first[1].verdict.reaction, character)
        matched, compared = await ask(
            (MATCH, {"person": person, "descriptions": descriptions}),
            (COMPARE, {"scenario": scenario, "expected": expected, "reply": reply}),
        )
        if failed := next((each for each in (matched, compared) if each.verdict is None), None):
            return failed
        verdict = ObserverVerdict(
            description_matching=matching_points(matched.verdict.fits),
            response_similarity=similarity_points(compared.verdict.similarity),
            descriptions=dict(zip(descriptions, matched.verdict.fits, strict=True)),
            expected=expected,
            justification=f"{matched.verdict.justification} {compared.verdict.justification}".strip(),
        )
        return Ruling(verdict)


def _what_friends_know(character: Character, scenario: str, whole_story: bool) -> dict[str, Any]:
    """The passages are chosen by the scenario, so that even their choice tells nothing of the reply."""
    from persona_tasks.memory.stories import passages  # faiss, which Inspect must not pay for in unrelated runs

    story = story_of(character) if whole_story else passages(character, scenario, PASSAGES)
    return {**character.model_dump(include={"attributes", "traits", "biography"}), "life_story": story}
