"""A cache in which many sequences lie side by side in one row, so that they can share the slots of a common prefix.

A sequence is the list of its slots. Position ids give each token its place, and the mask hides all other slots.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy
import torch
from numpy.typing import NDArray
from transformers import AttentionInterface, Cache, DynamicCache, DynamicLayer

Slots = NDArray[numpy.int64]

_ATTENTION = "persona_tasks_pooled"


class Span(NamedTuple):
    """The last tokens of a sequence, to be computed."""

    tokens: Sequence[int]
    slots: Slots
    """Of the whole sequence, up to and including these tokens."""
    wants_logits: bool


class _Layer(DynamicLayer):
    def __init__(self, pool: "Pool") -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.pool = pool

    def update(self, key_states: Any, value_states: Any, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
        if not self.is_initialized:
            # Left empty, so that memory is taken only as slots are used.
            self.keys, self.values = (
                new.new_empty(*new.shape[:2], self.pool.capacity, new.shape[3]) for new in (key_states, value_states)
            )
            self.is_initialized = True
        return self._store(self.keys, key_states), self._store(self.values, value_states)

    def _store(self, stored: Any, new: Any) -> Any:
        stored.index_copy_(2, self.pool.written.to(new.device), new)
        visible = self.pool.visible
        return stored[:, :, :visible] if isinstance(visible, int) else stored.index_select(2, visible.to(new.device))


class Pool:
    """Slots must be taken lowest first, so that all below a used one hold numbers and can safely be masked."""

    def __init__(self, model: Any, capacity: int) -> None:
        self.model, self.capacity = model, capacity
        self.written = torch.empty(0)
        self.visible: int | torch.Tensor = 0
        self._cache = Cache(layers=[_Layer(self) for _ in DynamicCache(config=model.config).layers])

    def forward(self, spans: Sequence[Span]) -> torch.Tensor:
        """Store the spans' keys and values. Gives a row of logits for each span that wants one."""
        ends = numpy.cumsum([len(span.tokens) for span in spans])
        mask = numpy.zeros((ends[-1], 1 + max(span.slots.max() for span in spans)), dtype=bool)
        for span, end in zip(spans, ends, strict=True):
            count, length = len(span.tokens), len(span.slots)
            mask[end - count : end, span.slots] = numpy.tri(count, length, length - count, dtype=bool)

        def tensor(values: Any) -> torch.Tensor:
            return torch.as_tensor(values, device=self.model.device)

        # Copying out the slots that matter pays when it spares more than it costs.
        seen = numpy.flatnonzero(mask.any(axis=0))
        if (mask.shape[1] - len(seen)) * (len(mask) + 16) > 32 * len(seen):
            self.visible, mask = tensor(seen), mask[:, seen]
        else:
            self.visible = mask.shape[1]
        self.written = tensor(numpy.concatenate([span.slots[-len(span.tokens) :] for span in spans]))
        positions = [range(len(span.slots) - len(span.tokens), len(span.slots)) for span in spans]
        bias = torch.where(tensor(mask), 0.0, -torch.inf).to(self.model.dtype).contiguous()
        output = self.model(
            input_ids=tensor([[token for span in spans for token in span.tokens]]),
            position_ids=tensor([[position for each in positions for position in each]]),
            attention_mask=bias[None, None],
            cache=self._cache,
            use_cache=True,
            logits_to_keep=tensor(ends[[span.wants_logits for span in spans]] - 1),
        )
        logits: torch.Tensor = output.logits[0].float()
        return logits


@contextmanager
def pooled_attention(model: Any) -> Iterator[None]:
    usual = model.config._attn_implementation
    model.set_attn_implementation(_ATTENTION)
    try:
        yield
    finally:
        model.set_attn_implementation(usual)


def _attend(
    module: Any, query: Any, key: Any, value: Any, attention_mask: Any, scaling: float | None = None, **others: Any
) -> tuple[torch.Tensor, None]:
    """Plain attention. Given a mask, transformers' own copies the whole cache once for each head that shares it."""
    if unsupported := [name for name in ("softcap", "s_aux", "sliding_window") if others.get(name) is not None]:
        raise NotImplementedError(f"attention with {unsupported[0]}")
    _, heads, count, _ = query.shape
    # The heads that share a key head become that head's extra queries.
    group = heads // key.shape[1]
    folded = query.reshape(1, key.shape[1], group * count, -1)
    output = torch.nn.functional.scaled_dot_product_attention(
        folded, key, value, attn_mask=attention_mask.repeat(1, 1, group, 1), scale=scaling
    )
    return output.reshape(1, heads, count, -1).transpose(1, 2).contiguous(), None


AttentionInterface.register(_ATTENTION, _attend)
