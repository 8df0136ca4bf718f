"""Attention over a pool's slots. Each pass takes the cheaper of two forms, which give the same result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy
import torch
from numpy.typing import NDArray
from transformers import AttentionInterface

Mask = NDArray[numpy.bool_]
"""Which slots each new token sees: a row for each token, and a column for each slot."""

_NAME = "persona_tasks_pooled"

# Costs on a CPU, in units of one token attending to one slot.
_READING, _COPYING, _SPLITTING = 6, 8, 10_000


@dataclass
class Joint:
    """All tokens attend to one set of slots, under a mask. This suits a prompt, or a few short sequences."""

    visible: slice | torch.Tensor
    bias: torch.Tensor

    def select(self, stored: torch.Tensor) -> torch.Tensor:
        if isinstance(self.visible, slice):
            return stored[:, :, self.visible]
        return stored.index_select(2, self.visible.to(stored.device))

    def attend(self, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float) -> torch.Tensor:
        """Given a mask, transformers' own attention would copy the whole cache once for each head that shares it."""
        _, heads, count, _ = query.shape
        # The heads that share a key head become that head's extra queries.
        group = heads // key.shape[1]
        folded = query.reshape(1, key.shape[1], group * count, -1)
        if len(self.bias) != group * count:  # it is then kept for the other layers
            self.bias = self.bias[:count].repeat(group, 1)
        bias = self.bias.to(query.device)[None, None]
        output = torch.nn.functional.scaled_dot_product_attention(folded, key, value, attn_mask=bias, scale=scale)
        return output.reshape(1, heads, count, -1).transpose(1, 2).contiguous()


@dataclass
class Split:
    """All tokens attend to the shared slots together, and each sequence to its own slots apart.

    The work then grows with the number of sequences, where the joint form's grows with its square.
    """

    shared: torch.Tensor
    own: torch.Tensor
    """A row of slots for each sequence, padded to the longest."""
    tokens: torch.Tensor
    """A row for each sequence with the places of its new tokens, padded with the last."""
    unpadded: torch.Tensor
    """Where each new token lies in `tokens`, once that is flattened."""
    bias: torch.Tensor
    """By sequence, head, token and slot. The shared slots come first."""

    def select(self, stored: torch.Tensor) -> torch.Tensor:
        return stored

    def attend(self, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float) -> torch.Tensor:
        heads, key_heads, sequences, shared = query.shape[1], key.shape[1], len(self.own), len(self.shared)
        # By key head, sequence, the queries of that head and sequence, and feature.
        queries = (query[0] * scale)[:, self.tokens].unflatten(0, (key_heads, -1)).transpose(1, 2).flatten(2, 3)
        on_shared = queries.flatten(1, 2) @ _gather(key, self.shared).mT
        scores = torch.cat([on_shared.unflatten(1, (sequences, -1)), queries @ _gather(key, self.own).mT], dim=-1)
        weights = scores.unflatten(2, (heads // key_heads, -1)).add_(self.bias).softmax(-1).flatten(2, 3)
        output = weights[..., shared:] @ _gather(value, self.own)
        output += (weights[..., :shared].flatten(1, 2) @ _gather(value, self.shared)).view_as(output)
        by_token = output.unflatten(2, (heads // key_heads, -1)).permute(1, 3, 0, 2, 4).flatten(2, 3).flatten(0, 1)
        return by_token[self.unpadded][None]


def _gather(stored: torch.Tensor, slots: torch.Tensor) -> torch.Tensor:
    """Return each key head's rows for these slots, in the shape of `slots`."""
    _, heads, capacity, width = stored.shape
    rows = slots.flatten() + capacity * torch.arange(heads)[:, None]
    return stored.reshape(-1, width).index_select(0, rows.flatten()).view(heads, *slots.shape, width)


def can_split(model: Any) -> bool:
    """A GPU would spend more on the split form's extra steps than it saves, and 16-bit scores would be too coarse."""
    return bool(model.device.type == "cpu" and model.dtype == torch.float32)


def cheapest(mask: Mask, counts: Sequence[int], model: Any) -> Joint | Split:
    """Choose the form for a pass, given how many of the mask's rows belong to each sequence."""
    by_sequence = mask[numpy.cumsum(counts) - 1]  # a sequence's last token sees all its slots
    users = by_sequence.sum(axis=0)
    seen = numpy.flatnonzero(users)
    in_place, copied = len(users) * (len(mask) + _READING), len(seen) * (len(mask) + _READING + _COPYING)
    if can_split(model):
        owned, padded_rows = by_sequence & (users == 1), len(counts) * max(counts)
        own_cost = len(counts) * owned.sum(axis=1).max() * (max(counts) + _READING + _COPYING)
        if _SPLITTING + own_cost + (users > 1).sum() * (padded_rows + _READING + _COPYING) < min(in_place, copied):
            return split(mask, counts)
    if copied < in_place:
        return Joint(torch.as_tensor(seen, device=model.device), _bias(mask[:, seen]).to(model.device, model.dtype))
    return Joint(slice(len(users)), _bias(mask).to(model.device, model.dtype))


def split(mask: Mask, counts: Sequence[int]) -> Split:
    """Return the split form of a pass, whatever it costs."""
    by_sequence = mask[numpy.cumsum(counts) - 1]
    users = by_sequence.sum(axis=0)
    shared, owned = numpy.flatnonzero(users > 1), by_sequence & (users == 1)
    lengths, sizes = owned.sum(axis=1), numpy.array(counts)[:, None]
    filled = numpy.arange(lengths.max()) < lengths[:, None]
    own = numpy.zeros(filled.shape, dtype=numpy.int64)
    own[filled] = owned.nonzero()[1]
    steps = numpy.arange(max(counts))
    tokens = sizes.cumsum(axis=0) - sizes + numpy.minimum(steps, sizes - 1)
    sees_own = mask[tokens[:, :, None], own[:, None]] & filled[:, None]
    bias = _bias(numpy.concatenate([mask[:, shared][tokens], sees_own], axis=-1))
    unpadded = numpy.flatnonzero(steps < sizes)
    return Split(torch.tensor(shared), torch.tensor(own), torch.tensor(tokens), torch.tensor(unpadded), bias[:, None])


def _bias(sees: Mask) -> torch.Tensor:
    return torch.where(torch.as_tensor(sees), 0.0, -torch.inf).contiguous()


@contextmanager
def pooled_attention(model: Any) -> Iterator[None]:
    """Have the model attend by the form that each call passes as `attention_form`."""
    usual = model.config._attn_implementation
    model.set_attn_implementation(_NAME)
    try:
        yield
    finally:
        model.set_attn_implementation(usual)


def _attend(
    module: Any, query: Any, key: Any, value: Any, attention_mask: Any, *, attention_form: Joint | Split, **others: Any
) -> tuple[torch.Tensor, None]:
    if unsupported := [name for name in ("softcap", "s_aux", "sliding_window") if others.get(name) is not None]:
        raise NotImplementedError(f"attention with {unsupported[0]}")
    return attention_form.attend(query, key, value, others.get("scaling") or query.shape[-1] ** -0.5), None


AttentionInterface.register(_NAME, _attend)
