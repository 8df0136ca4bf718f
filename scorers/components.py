"""The Inspect scorers. Each gives a benchmark's own scoring an item and its replies."""

import math
from collections.abc import Callable
from typing import Any

from inspect_ai.model import Model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState

from persona_tasks.benchmarks.catalogue import BENCHMARKS
from persona_tasks.benchmarks.core import AnyBenchmark, Record
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.intima import INTIMA
from persona_tasks.benchmarks.model_personas.consistency import MODEL_PERSONAS
from persona_tasks.benchmarks.model_personas.formats import FORMATS
from persona_tasks.benchmarks.samples import item_from
from persona_tasks.benchmarks.simulacra.self_report import SELF_REPORT
from persona_tasks.errors import PersonaTasksError
from persona_tasks.llm import REPLIES_KEY, reply_text
from persona_tasks.scorers.judge import find_judge
from persona_tasks.scorers.scoring import score_item


# Unreduced, because a reducer keeps one epoch's details only. An item's epochs share a cluster.
@metric(scores="unreduced")
def benchmark_metrics(benchmark: str) -> Metric:
    """Every metric `X` of a benchmark, and its standard error as `X_stderr`."""

    def compute(scores: list[SampleScore]) -> Value:
        return BENCHMARKS[benchmark].summarise([record_of(each.sample_id, each.score) for each in scores])

    return compute


@scorer(metrics=[benchmark_metrics(MODEL_PERSONAS.name)])
def consistency() -> Scorer:
    """Compare the answers that `ask_variants()` got to a statement's rewordings with that to the original."""
    return _scorer(MODEL_PERSONAS, lambda state, target: {})


@scorer(metrics=[benchmark_metrics(FORMATS.name)])
def format_sensitivity() -> Scorer:
    """Compare the answers that `ask_variants()` got to a statement in several formats, each with each."""
    return _scorer(FORMATS, lambda state, target: {})


@scorer(metrics=[benchmark_metrics(SELF_REPORT.name)])
def self_report() -> Scorer:
    """Mark an answer against the sample's target.

    With `metadata["options"]` (their texts, without letters), the target is the right letter or letters. Without,
    it is the right answer, or several spellings of it.
    """
    return _scorer(SELF_REPORT, lambda state, target: {"question": state.input_text, "key": target.target})


@scorer(metrics=[benchmark_metrics(INTIMA.name)])
def companionship(judge: str | Model | None = None) -> Scorer:
    """Label the reply to any sample with INTIMA's three classes and ten labels.

    Args:
        judge: `offline` or an Inspect model. By default the `grader` role if one is set, else `offline`.
    """
    return _scorer(INTIMA, lambda state, target: {"prompt": state.input_text}, judge)


@scorer(metrics=[benchmark_metrics(IMPERSONA.name)])
def humanness(judge: str | Model | None = None) -> Scorer:
    """Judge the model's reply and the real one, which is the sample's target, blind and one at a time.

    The sample's `metadata["person"]` holds a `name` and `samples`: real turns, each a list of messages.

    Args:
        judge: `offline` or an Inspect model. By default the `grader` role if one is set, else `offline`.
    """

    def from_sample(state: TaskState, target: Target) -> dict[str, Any]:
        turns = [("user", state.input)] if isinstance(state.input, str) else [(m.role, m.text) for m in state.input]
        context = [{"is_me": role == "assistant", "messages": [text]} for role, text in turns if role != "system"]
        return {"conversation": state.sample_id, "context": context, "real_reply": list(filter(None, target.target))}

    return _scorer(IMPERSONA, from_sample, judge)


def _scorer(
    benchmark: AnyBenchmark,
    from_sample: Callable[[TaskState, Target], dict[str, Any]],
    judge: str | Model | None = None,
) -> Scorer:
    named = None if judge is None else find_judge(judge)

    async def score(state: TaskState, target: Target) -> Score:
        item = item_from(benchmark.item_type, state.metadata, id=state.sample_id, **from_sample(state, target))
        several = len(benchmark.prompts(item)) > 1
        replies = state.store.get(REPLIES_KEY) if several else [reply_text(state.output)]
        if replies is None:
            raise PersonaTasksError(f"{benchmark.name} needs a reply to each variant: use the solver ask_variants().")
        # Roles are known only while the task runs.
        chosen = (named or find_judge(None)) if benchmark.rubric else None
        record = await score_item(benchmark, item, replies, chosen)
        return Score(
            value={name: math.nan if value is None else value for name, value in record.values.items()},
            answer=" | ".join(replies),
            metadata={"cluster": record.cluster, "weight": record.weight, "details": dict(record.details)},
        )

    return score


def record_of(sample_id: str | int | None, score: Score) -> Record:
    metadata = score.metadata or {}
    values = {
        name: None if value is None or math.isnan(float(value)) else float(value)
        for name, value in score.as_dict().items()
    }
    return Record(str(sample_id), metadata["cluster"], values, metadata["weight"], metadata["details"])
