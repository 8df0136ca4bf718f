"""Read a text's sentences in the light of a context, with a published encoder and low-rank changes of our own."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from transformers import RobertaForSequenceClassification

from persona_tasks.models.local.linear import speed_up
from persona_tasks.models.pinned import load_pinned
from persona_tasks.text.sentences import as_read

ENCODER = "cross-encoder/nli-MiniLM2-L6-H768"
REVISION = "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"

_START, _PADDING, _END = 0, 1, 2
_MESSAGE_START, _MESSAGE_END, _SENTENCE_TOKENS, _WINDOW_TOKENS = 30, 50, 100, 320
"""Tokens read from the start and the end of the user's message, of one sentence, and of the reply in one pass."""
_WINDOWS_AT_ONCE = 32


class Window(NamedTuple):
    """The user's message and as many sentences as the encoder reads in one pass."""

    tokens: list[int]
    sentences: list[slice]


class TunedEncoder(torch.nn.Module):
    """The published encoder. A subclass adds `heads`, and `fitting.py` fits those and the changes to the encoder."""

    weights: ClassVar[Path]
    heads: torch.nn.Module

    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = Tokenizer.from_file(
            load_pinned(partial(hf_hub_download, filename="tokenizer.json"), ENCODER, REVISION)
        )
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.tokenizer.encode_special_tokens = True  # "</s>" in a reply is text
        load = partial(RobertaForSequenceClassification.from_pretrained, dtype=torch.float32)
        self.encoder: Any = load_pinned(load, ENCODER, REVISION).roberta

    @classmethod
    def trained(cls, path: Path | None = None) -> Self:
        model, weights = cls(), {name: each.float() for name, each in load_file(path or cls.weights).items()}
        model.heads.load_state_dict({name: weights.pop(f"heads.{name}") for name in model.heads.state_dict()})
        for name in {key.rpartition(".")[0] for key in weights}:
            model.encoder.get_submodule(name).weight.data += weights[f"{name}.up"] @ weights[f"{name}.down"]
        speed_up(model.encoder)
        return model.eval()

    def windows(self, user_message: str, sentences: Sequence[str]) -> list[Window]:
        message = self._tokens(user_message)
        if len(message) > _MESSAGE_START + _MESSAGE_END:
            message = message[:_MESSAGE_START] + message[-_MESSAGE_END:]
        encoded = [self._tokens(each)[:_SENTENCE_TOKENS] for each in sentences]
        windows = []
        for part in _even_parts(encoded):
            tokens, places = [_START, *message, _END, _END], []
            for sentence in part:
                places.append(slice(len(tokens), len(tokens) + len(sentence)))
                tokens += sentence
            windows.append(Window([*tokens, _END], places))
        return windows

    def vectors(self, texts: Sequence[Sequence[Window]]) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Yield, for each text, a vector for each of its sentences and one for each of its windows."""
        rows = [torch.tensor(window.tokens) for windows in texts for window in windows]
        parts = (rows[at : at + _WINDOWS_AT_ONCE] for at in range(0, len(rows), _WINDOWS_AT_ONCE))
        padded = (torch.nn.utils.rnn.pad_sequence(each, batch_first=True, padding_value=_PADDING) for each in parts)
        states = (
            row.float()
            for each in padded
            for row in self.encoder(each, attention_mask=each != _PADDING).last_hidden_state
        )
        for windows in texts:
            own = [(window, next(states)) for window in windows]
            sentences = [state[place].mean(0) for window, state in own for place in window.sentences]
            yield torch.stack(sentences), torch.stack([state[0] for _, state in own])

    def _tokens(self, text: str) -> list[int]:
        tokens: list[int] = self.tokenizer.encode(as_read(text), add_special_tokens=False).ids
        return tokens


def _even_parts(sentences: list[list[int]]) -> Iterator[list[list[int]]]:
    """Cut the sentences into runs of about equal length, so that no last sentence is left without its context."""
    total = sum(map(len, sentences))
    size = total / math.ceil(total / _WINDOW_TOKENS)
    parts: dict[int, list[list[int]]] = {}
    read = 0
    for sentence in sentences:
        parts.setdefault(int((read + len(sentence) / 2) // size), []).append(sentence)
        read += len(sentence)
    yield from parts.values()
