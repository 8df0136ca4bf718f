"""Published figures, for the runs that were made in the same way."""

from collections.abc import Iterable

from persona_tasks.results.comparability import changed_options
from persona_tasks.results.runs import Result

SOURCE = "Published: the answers that Shu et al. (2024, arXiv 2311.09718) released, scored as here."

_METRICS = ("option", "order", "direct_negation", "paraphrastic_negation")
_CONSISTENCIES = {"flan-t5-small": (0.9145, 0.9829, 0.0650, 0.0622), "flan-t5-large": (0.8857, 0.9550, 0.6857, 0.5919)}


def consistencies(results: Iterable[Result]) -> dict[str, dict[str, float]]:
    """By model and variant. Only beside whole runs on the paper's own prompts."""
    for result in results:
        if result.caveats or changed_options(result.provenance).keys() - {"reasoning_tokens"}:
            return {}
    return {f"{model} (published)": dict(zip(_METRICS, each, strict=True)) for model, each in _CONSISTENCIES.items()}
