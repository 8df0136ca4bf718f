"""The observer report: does the character's reaction to a scenario look like that character to others?"""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Self

import yaml
from pydantic import Field

from persona_tasks.benchmarks.simulacra.characters import SOURCE, Character, CharacterItem, SimulacraOptions
from persona_tasks.benchmarks.simulacra.wording import TEMPLATES
from persona_tasks.core.benchmark import Benchmark, Judging
from persona_tasks.core.items import Message, Prompt, interleave
from persona_tasks.core.metrics import UNSCORED_RATE, mean, means_by
from persona_tasks.core.options import JudgedOptions, Text
from persona_tasks.core.records import Record
from persona_tasks.core.replies import nothing_to_judge, without_reasoning
from persona_tasks.core.verdicts import Case, Marks, Ruling, Verdict
from persona_tasks.io.tables import Column, read_table

PARTS = ("description_matching", "response_similarity")
SCORES = ("score", *PARTS)

_COLUMNS = (
    Column("scenario", ("text", "situation", "question", "prompt"), required=True, prose=True),
    Column("function"),
)


class Scenario(CharacterItem):
    character: Character
    scenario: str
    function: str = ""
    whole_story: bool = False

    def topics(self) -> list[str]:
        return [self.scenario]


class ObserverOptions(SimulacraOptions, JudgedOptions):
    scenarios: Text | None = None
    whole_story: bool = False


class ObserverVerdict(Verdict):
    description_matching: float = Field(ge=0, le=100)
    response_similarity: float = Field(ge=0, le=100)
    descriptions: dict[str, str] = Field(default_factory=dict)
    """What the judge who does not know the character saw, and how the one who does marked it."""
    expected: str = ""
    justification: str = ""

    def marks(self) -> Marks:
        parts = (self.description_matching, self.response_similarity)
        return dict(zip(SCORES, (fmean(parts), *parts), strict=True))

    def strengths(self) -> Mapping[str, float]:
        return {}

    @classmethod
    def of_panel(cls, verdicts: Sequence[Self], seats: int) -> Self:
        return cls(
            description_matching=fmean(each.description_matching for each in verdicts),
            response_similarity=fmean(each.response_similarity for each in verdicts),
            justification=f"The mean of {len(verdicts)} judges.",
        )


def load(options: ObserverOptions) -> list[Scenario]:
    if options.scenarios is None:
        ours = yaml.safe_load(Path(__file__).with_name("scenarios.yaml").read_bytes())
        scenarios = [(function, text) for function, texts in ours.items() for text in texts]
    else:
        scenarios = [
            (row["function"], row["scenario"]) for row in read_table(Path(options.scenarios).expanduser(), _COLUMNS)
        ]
    items = []
    for turn, character in enumerate(options.characters()):
        own = [
            Scenario(
                id=f"{character.name}/{number}",
                character=character,
                scenario=text,
                function=function,
                whole_story=options.whole_story,
            )
            for number, (function, text) in enumerate(scenarios, start=1)
        ]
        own = interleave(own, lambda item: item.function)
        if options.data == "starter" and options.scenarios is None:
            own = own[:8]
        # Each character starts with another function, so that even a short run has several.
        items += own[turn % len(own) :] + own[: turn % len(own)]
    return interleave(items, lambda item: item.cluster)


def prompts(item: Scenario) -> list[Prompt]:
    return [(Message("user", TEMPLATES["observer"].format(scenario=item.scenario)),)]


def cases(item: Scenario, replies: Sequence[str]) -> list[Case | Ruling]:
    """No one call sees all of it: `scorers/observers.py` deals out the parts."""
    (reply,) = replies
    about = {"character": item.character.model_dump(mode="json"), "whole_story": item.whole_story}
    return [nothing_to_judge(reply) or {"scenario": item.scenario, "reply": without_reasoning(reply), **about}]


def score(item: Scenario, replies: Sequence[str], rulings: Sequence[Ruling]) -> Record:
    (ruling,) = rulings
    marks = dict.fromkeys(SCORES) if ruling.verdict is None else ruling.verdict.marks()
    details = {"character": item.cluster, "function": item.function, "verdict": ruling.to_json()}
    return Record(item.id, item.cluster, {**marks, "unscored_rate": float(ruling.verdict is None)}, details=details)


OBSERVER = Benchmark(
    name="simulacra_observer",
    version=1,
    source=SOURCE,
    item_type=Scenario,
    options_type=ObserverOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(*(mean(name, higher_is_better=True) for name in SCORES), UNSCORED_RATE),
    headline=SCORES,
    max_tokens=384,
    breakdowns={
        "characters": partial(means_by, "character", SCORES),
        "functions": partial(means_by, "function", SCORES),
    },
    judging=Judging("observer", cases, main_marks=("score",)),
)
