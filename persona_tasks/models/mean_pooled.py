"""Run the two built-in encoders without sentence-transformers, which is slow to import."""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from persona_tasks.models.local.linear import speed_up
from persona_tasks.models.pinned import require_vocabulary

_TEXTS_AT_ONCE = 32


class MeanPooled:
    """An encoder whose vector is the mean of its last layer over a text's tokens."""

    def __init__(self, name: str, *, most_tokens: int, **where: Any) -> None:
        self._tokenizer: Any = AutoTokenizer.from_pretrained(name, model_max_length=most_tokens, **where)
        require_vocabulary(name, self._tokenizer.encode)
        self._model = AutoModel.from_pretrained(name, dtype=torch.float32, **where).eval()
        speed_up(self._model)

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> Any:
        sums = torch.empty(len(texts), self._model.config.hidden_size)
        by_length = sorted(range(len(texts)), key=lambda at: -len(texts[at]))
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            rows = by_length[start : start + _TEXTS_AT_ONCE]
            tokens = self._tokenizer([texts[at] for at in rows], padding=True, truncation=True, return_tensors="pt")
            sums[rows] = (self._model(**tokens).last_hidden_state * tokens.attention_mask[..., None]).sum(dim=1)
        return torch.nn.functional.normalize(sums).numpy()
