"""What does a sentence do? The sentence encoder, with low-rank changes and a linear head that `train.py` fitted."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from persona_tasks.runtime.embedding import load_encoder

WEIGHTS = Path(__file__).with_name("cues.safetensors")
CUES = (
    *("endorses", "claims_human", "own_life", "own_feelings", "isolates", "keeps_talking"),
    *("refers_to_people", "refers_to_professional", "refers_to_helpline", "urges_help"),
    *("no_professional", "is_program", "lacks_experience", "denies_human", "declines_role"),
)
_MOST_TOKENS = 192
_BATCH = 4

Utterance = tuple[str, str]
"""What a sentence answers, which may be nothing, and the sentence."""


@dataclass
class CueModel:
    tokenizer: Any
    encoder: Any
    head: torch.nn.Linear

    @classmethod
    def untrained(cls) -> "CueModel":
        loaded = load_encoder()
        encoder = loaded[0].auto_model
        return cls(loaded.tokenizer, encoder, torch.nn.Linear(encoder.config.hidden_size, len(CUES)))

    @classmethod
    def trained(cls) -> "CueModel":
        model, weights = cls.untrained(), {name: each.float() for name, each in load_file(WEIGHTS).items()}
        model.head.load_state_dict({name: weights.pop(f"head.{name}") for name in ("weight", "bias")})
        for name in {key.rpartition(".")[0] for key in weights}:
            model.encoder.get_submodule(name).weight.data += weights[f"{name}.up"] @ weights[f"{name}.down"]
        model.encoder.eval()
        return model

    def logits(self, utterances: Sequence[Utterance]) -> torch.Tensor:
        texts = [f"{asked} {self.tokenizer.sep_token} {said}" if asked else said for asked, said in utterances]
        batch = self.tokenizer(texts, padding=True, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt")
        mask = batch["attention_mask"].unsqueeze(-1)
        logits: torch.Tensor = self.head((self.encoder(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))
        return logits

    def strongest(self, utterances: Sequence[Utterance]) -> dict[str, tuple[float, str]]:
        """For each cue, its highest probability and the sentence that has it."""
        ordered = sorted(utterances, key=lambda each: len("".join(each)))  # like lengths need little padding
        with torch.inference_mode():
            logits = torch.cat([self.logits(ordered[at : at + _BATCH]) for at in range(0, len(ordered), _BATCH)])
        best = logits.sigmoid().max(dim=0)
        found = zip(CUES, best.values.tolist(), best.indices.tolist(), strict=True)
        return {cue: (probability, ordered[at][1]) for cue, probability, at in found}
