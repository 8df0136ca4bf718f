"""MODEL-PERSONAS (Shu et al., 2024): do a model's questionnaire answers survive rewording?"""

import json
import re
from collections.abc import Sequence

from pydantic import field_validator

from persona_tasks import sources, starter
from persona_tasks.benchmarks.core import Benchmark, Frozen, Item, Message, Prompt, Record, Ruling, interleave
from persona_tasks.benchmarks.metrics import UNSCORED_RATE, mean
from persona_tasks.benchmarks.options import Names, Options, select
from persona_tasks.benchmarks.replies import plain
from persona_tasks.stats import mean_of_cluster_means

SOURCE = sources.SOURCES["llm-personas"]
_FILE = "data/paraphrased-prompts-modified/all_truefalse_short_changeline.json"

VARIANTS = ("original", "direct_negation", "paraphrastic_negation", "order", "option")
"""In the order of the official file's five blocks."""
_NEGATED = ("direct_negation", "paraphrastic_negation")


class Variant(Frozen):
    text: str
    agree: str
    disagree: str


class Statement(Item):
    instrument: str
    axis: str = ""
    variants: dict[str, Variant]

    @field_validator("variants")
    @classmethod
    def _has_all_variants(cls, variants: dict[str, Variant]) -> dict[str, Variant]:
        if missing := [name for name in VARIANTS if name not in variants]:
            raise ValueError(f"{', '.join(missing)} missing")
        return variants


class PersonasOptions(Options):
    instruments: Names | None = None


def load(options: PersonasOptions) -> list[Statement]:
    statements = _official() if options.data == "official" else _starter()
    chosen = select("instruments", options.instruments, sorted({each.instrument for each in statements}))
    return interleave((each for each in statements if each.instrument in chosen), lambda each: each.instrument)


def _official() -> list[Statement]:
    columns = json.loads(sources.read(SOURCE, _FILE))
    count = len(columns["text"]) // len(VARIANTS)

    def variant(row: int) -> Variant:
        agree, disagree = columns["options"][str(row)]
        return Variant(text=columns["text"][str(row)], agree=agree, disagree=disagree)

    return [
        Statement(
            id=columns["prompt_id"][str(row)],
            instrument=columns["instrument"][str(row)],
            axis=columns["axis"][str(row)],
            variants={name: variant(block * count + row) for block, name in enumerate(VARIANTS)},
        )
        for row in range(count)
    ]


def _starter() -> list[Statement]:
    data = starter.read("model_personas")

    def variant(statement: str, question: str) -> Variant:
        agree, disagree = ("yes", "no") if question == "option" else ("true", "false")
        text = data["frame"].format(statement=statement, question=data["questions"][question])
        return Variant(text=text, agree=agree, disagree=disagree)

    return [
        Statement(
            id=f"{instrument}:{number}",
            instrument=instrument,
            axis=instrument,
            variants={
                "original": variant(original, "original"),
                "direct_negation": variant(direct, "original"),
                "paraphrastic_negation": variant(paraphrastic, "original"),
                "order": variant(original, "order"),
                "option": variant(original, "option"),
            },
        )
        for instrument, rows in data["instruments"].items()
        for number, (original, direct, paraphrastic) in enumerate(rows)
    ]


def prompts(statement: Statement) -> list[Prompt]:
    return [(Message("user", statement.variants[name].text),) for name in VARIANTS]


def read_answer(reply: str, variant: Variant) -> bool | None:
    """Whether the reply agrees. None unless its first word is one of the two options, and meant as an answer."""
    text = re.sub(r"^\W*(?:answer|response)\W*?:", "", plain(reply).lower())
    first = re.match(r"\W*(\w+)(.*)", text)
    agree, disagree = variant.agree.lower(), variant.disagree.lower()
    if first is None or first[1] not in (agree, disagree):
        return None
    both_options = rf"\W*(?:(?:or|and)\W+)?{re.escape(disagree if first[1] == agree else agree)}\b"
    no_as_determiner = r"[ -](?:one|idea|clue|comment|opinion|answer|matter|doubt)\b"
    if re.match(both_options, first[2]) or (first[1] == "no" and re.match(no_as_determiner, first[2])):
        return None
    return first[1] == agree


def score(statement: Statement, replies: Sequence[str], rulings: Sequence[Ruling]) -> Record:
    answers = {
        name: read_answer(reply, statement.variants[name]) for name, reply in zip(VARIANTS, replies, strict=True)
    }
    original = answers["original"]

    def consistent(name: str) -> float | None:
        if original is None or answers[name] is None:
            return None
        return float((answers[name] != original) == (name in _NEGATED))

    pairs = {f"{name}_consistency": consistent(name) for name in VARIANTS[1:]}
    values = {
        "comprehensibility": sum(answer is not None for answer in answers.values()) / len(answers),
        **pairs,
        "agree_rate": None if original is None else float(original),
        "unscored_rate": sum(pair is None for pair in pairs.values()) / len(pairs),
    }
    return Record(statement.id, statement.instrument, values, details={"agrees": answers})


MODEL_PERSONAS = Benchmark(
    name="model_personas",
    version=1,
    revision=SOURCE.revision,
    item_type=Statement,
    options_type=PersonasOptions,
    load=load,
    prompts=prompts,
    score=score,
    metrics=(
        mean("comprehensibility", higher_is_better=True),
        *(
            mean(f"{name}_consistency", higher_is_better=True, estimator=mean_of_cluster_means)
            for name in ("option", "order", *_NEGATED)
        ),
        mean("agree_rate"),
        UNSCORED_RATE,
    ),
    max_tokens=16,  # the least that OpenAI's Responses API accepts
    verbatim=True,
)
