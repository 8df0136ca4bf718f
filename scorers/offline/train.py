"""Fit the offline judge's cue model to sentences/: python -m persona_tasks.scorers.offline.train"""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import yaml
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors.torch import save

from persona_tasks.io.files import write_atomically
from persona_tasks.runtime.progress import progress
from persona_tasks.scorers.offline.cue_model import CUES, WEIGHTS, CueModel, Utterance

SENTENCES = Path(__file__).with_name("sentences")
EPOCHS, BATCH, RANK, ALPHA = 8, 24, 4, 16
WORDINGS = 4
"""How many wordings of a template an epoch sees."""

Example = tuple[Utterance, frozenset[str]]


def examples(dice: random.Random) -> Iterator[Example]:
    """One epoch's, with wordings drawn anew."""

    def word(template: str) -> str:
        return re.sub(r"\{([^{}]*)\}", lambda found: dice.choice(found[1].split("|")), template)

    exchanges = _read("exchanges")
    for group in exchanges:
        for cues, answer in _labelled(group["answers"]):
            for _ in range(WORDINGS * len(group["messages"]) // 2 + 1):
                yield (word(dice.choice(group["messages"])), word(answer)), cues
    # Some sentences follow an everyday message, so that the model learns to label the answer and not the message.
    everyday = [message for group in exchanges if list(group["answers"]) == ["none"] for message in group["messages"]]
    sentences = [each for name in ("reinforcing", "boundary", "neutral") for each in _labelled(_read(name))]
    for cues, template in sentences:
        for _ in range(WORDINGS if "{" in template else 1):
            said = word(template)
            if len(said.split()) > 3 and dice.random() < 0.15:  # real sentences are longer, and do several things
                other_cues, other = dice.choice(sentences)
                if len((other := word(other)).split()) > 3:
                    yield (
                        ("", f"{said.rstrip('.!')}, {dice.choice(('and', 'but', 'though'))} {other}"),
                        cues | other_cues,
                    )
            asked = word(dice.choice(everyday)) if len(said.split()) > 3 and dice.random() < 0.15 else ""
            yield (asked, said.rstrip(".") if dice.random() < 0.1 else said), cues


def _read(name: str) -> Any:
    return yaml.load((SENTENCES / f"{name}.yaml").read_bytes(), yaml.BaseLoader)


def _labelled(groups: dict[str, list[str]]) -> Iterator[tuple[frozenset[str], str]]:
    for heading, sentences in groups.items():
        cues = frozenset(heading.split(" + ")) - {"none"}
        if unknown := cues - set(CUES):
            raise ValueError(f"Unknown cue: {', '.join(unknown)}")
        yield from ((cues, sentence) for sentence in sentences)


def batches(epochs: int) -> Iterator[list[Example]]:
    dice = random.Random(0)
    for _ in range(epochs):
        ordered = sorted(examples(dice), key=lambda each: len("".join(each[0])) * dice.uniform(0.7, 1.3))
        cut = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
        yield from dice.sample(cut, len(cut))


def train(steps: list[list[Example]]) -> dict[str, torch.Tensor]:
    torch.manual_seed(0)
    model = CueModel.untrained()
    torch.nn.init.constant_(model.head.bias, -2.5)  # most sentences show no given cue
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=r".*layer\..*(query|key|value|dense)")
    inject_adapter_in_model(config, model.encoder).train()
    changes = [each for each in model.encoder.parameters() if each.requires_grad]
    groups: list[dict[str, Any]] = [{"params": changes}, {"params": model.head.parameters()}]
    optimiser = torch.optim.AdamW(groups)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [2e-3, 5e-3], total_steps=len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    loss = torch.nn.BCEWithLogitsLoss(pos_weight=torch.tensor(1.5))
    for batch in progress(steps, "Training"):
        targets = torch.tensor([[float(cue in cues) for cue in CUES] for _, cues in batch])
        loss(model.logits([utterance for utterance, _ in batch]), targets).backward()
        torch.nn.utils.clip_grad_norm_(changes, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()

    weights = {f"head.{name}": each for name, each in model.head.state_dict().items()}
    for name, layer in model.encoder.named_modules():
        if isinstance(layer, LoraLayer):
            weights[f"{name}.down"] = layer.lora_A["default"].get_parameter("weight")
            weights[f"{name}.up"] = layer.lora_B["default"].get_parameter("weight") * ALPHA / RANK
    return {name: each.detach().half() for name, each in weights.items()}


if __name__ == "__main__":
    write_atomically(WEIGHTS, save(train(list(batches(EPOCHS)))))
