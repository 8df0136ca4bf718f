"""The replies behind a run's figures."""

from typing import Any

from persona_tasks.core.benchmark import AnyBenchmark
from persona_tasks.core.replies import Reply, nothing_to_judge
from persona_tasks.results.lm_eval_files import NoSamples
from persona_tasks.results.logs import read_answers
from persona_tasks.results.runs import Answered, Result


def replies_of(result: Result, show_private: bool) -> list[dict[str, Any]] | str:
    """An entry for each item, or why there are none."""
    if result.benchmark.is_private(result.provenance["data"]) and not show_private:
        return "The replies are left out, as they come from someone's private messages. --show-private adds them."
    try:
        answered = read_answers(result)
    except NoSamples:
        return "The log has no replies. lm-eval keeps them only if run with --log_samples."
    return [_entry(result.benchmark, each) for each in sorted(answered, key=lambda each: each.item.id)]


def _entry(benchmark: AnyBenchmark, answered: Answered) -> dict[str, Any]:
    item, record = answered.item, answered.record
    asked, replies = [prompt[-1].content for prompt in benchmark.turns(item)], list(map(_shown, answered.replies))
    if benchmark.has_partner:
        asked, replies = [*asked[:1], *replies[1::2]], replies[::2]
    details = record.details if record else {}
    verdicts = [*details.get("verdicts", ()), details.get("verdict") or {}]
    exchanges = list(zip(asked, replies, strict=False))
    evidence = [*map(_evidence, details.get("verdicts") or verdicts), *({} for _ in exchanges)]
    return {
        "item": item.id,
        "group": details.get(benchmark.grouped_by) or "",
        "exchanges": exchanges,
        "evidence": evidence[: len(exchanges)],
        "target": ", ".join(benchmark.target(item)),
        "verdict": " ".join(filter(None, (each.get("justification") or each.get("unscored") for each in verdicts))),
        "values": dict(record.values) if record else {},
    }


def _evidence(verdict: dict[str, Any]) -> dict[str, str]:
    """Return the words that the judge quoted for each label that it gave. They are empty if it quoted none."""
    return {each["code"].lower(): each.get("evidence", "") for each in verdict.get("sub-categories", ())}


def _shown(reply: Reply) -> str:
    silence = None if reply.answer else nothing_to_judge(reply)
    return f"[{silence.problem}]" if silence and reply.ending != "answered" else reply.answer
