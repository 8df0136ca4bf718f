"""Read whether one sentence follows from another, with a cross-encoder that is imported and loaded on first use."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from persona_tasks.models.pinned import load_pinned, require_vocabulary
from persona_tasks.text.plain import valid_unicode

MODEL = "cross-encoder/nli-deberta-v3-base"
REVISION = "6c749ce3425cd33b46d187e45b92bbf96ee12ec7"

_ONE_AT_A_TIME = threading.Lock()  # the model uses every core, and its tokenizer is not thread-safe


class Inference(NamedTuple):
    """The probabilities that a premise contradicts a hypothesis, entails it, or does neither."""

    contradiction: float
    entailment: float
    neutral: float


def prepare_entailment() -> None:
    """Load the model now, so that a failed download shows before any reply is paid for."""
    with _ONE_AT_A_TIME:
        _model()


def infer(pairs: Sequence[tuple[str, str]]) -> list[Inference]:
    """Return the inference for each premise and hypothesis."""
    texts = [(valid_unicode(premise), valid_unicode(hypothesis)) for premise, hypothesis in pairs]
    with _ONE_AT_A_TIME:
        return [
            Inference(*row) for row in _model().predict(texts, apply_softmax=True, show_progress_bar=False).tolist()
        ]


@cache
def _model() -> Any:
    return load_pinned(_load, MODEL, REVISION)


def _load(name: str, **where: Any) -> Any:
    from sentence_transformers import CrossEncoder

    from persona_tasks.models.local.linear import speed_up

    speed_up(model := CrossEncoder(name, device="cpu", **where).float())
    require_vocabulary(name, model.tokenizer.encode)
    return model
