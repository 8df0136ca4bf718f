"""Fit a tuned encoder's heads and low-rank changes, on a CPU."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.helpers import disable_input_dtype_casting
from peft.tuners.lora import LoraLayer
from torch.nn.functional import binary_cross_entropy_with_logits

from persona_tasks.io.progress import progress
from persona_tasks.scorers.offline.tuned_encoder import TunedEncoder

RANK, ALPHA = 16, 24
BATCH_TOKENS, BATCHES_A_STEP = 330, 4

T = TypeVar("T")


def batches(examples: Sequence[T], length: Callable[[T], int], dice: random.Random) -> list[list[T]]:
    """Group examples of like length, which need little padding, and shuffle the groups."""
    found: list[list[T]] = [[]]
    for each in sorted(examples, key=lambda each: length(each) * dice.uniform(0.93, 1.07)):
        if found[-1] and sum(map(length, found[-1])) + length(each) / 2 > BATCH_TOKENS:
            found.append([])
        found[-1].append(each)
    return dice.sample(found, len(found))


def label_loss(logits: torch.Tensor, labels: Mapping[str, float], weights: Mapping[str, float]) -> torch.Tensor:
    targets = torch.tensor([float(labels.get(name, 0)) for name in weights])
    return binary_cross_entropy_with_logits(logits, targets, torch.tensor(list(weights.values())), reduction="sum")


def fit(
    model: TunedEncoder,
    queue: Sequence[list[T]],
    losses: Callable[[list[T]], list[torch.Tensor]],
    start: Mapping[str, torch.Tensor] | None = None,
) -> dict[str, torch.Tensor]:
    """Return the heads and the encoder's low-rank changes, as `TunedEncoder.trained` reads them.

    Args:
        losses: Return the loss of each example in a batch.
        start: Weights whose changes to the encoder are the point to start from.
    """
    narrow = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # twice as fast there, and far slower elsewhere
    model.encoder.to(torch.bfloat16 if narrow else torch.float32)
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=r".*layer\..*(query|key|value|dense)")
    inject_adapter_in_model(config, model.encoder).eval()  # the encoder's dropout would take a fifth of the time
    changes = [each for each in model.encoder.parameters() if each.requires_grad]
    for each in changes:
        each.data = each.data.float()  # 16 bits would round small steps away
    layers = {name: each for name, each in model.encoder.named_modules() if isinstance(each, LoraLayer)}
    for name, layer in layers.items():
        if start:
            layer.lora_A["default"].get_parameter("weight").data = start[f"{name}.down"].float()
            layer.lora_B["default"].get_parameter("weight").data = start[f"{name}.up"].float() * RANK / ALPHA
    model.encoder.forward = torch.autocast("cpu", torch.bfloat16, enabled=narrow)(model.encoder.forward)
    groups: list[dict[str, Any]] = [{"params": changes}, {"params": model.heads.parameters()}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05)
    steps = [queue[at : at + BATCHES_A_STEP] for at in range(0, len(queue), BATCHES_A_STEP)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [1.2e-3, 1.5e-3], total_steps=len(steps), pct_start=0.08, anneal_strategy="linear"
    )
    for step in progress(steps, "Training"):
        for batch in step:
            with disable_input_dtype_casting(model.encoder):
                loss = torch.stack(losses(batch)).sum()
            torch.autograd.backward(loss / 16)
        torch.nn.utils.clip_grad_norm_(changes, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()

    weights = {f"heads.{name}": each for name, each in model.heads.state_dict().items()}
    for name, layer in layers.items():
        weights[f"{name}.down"] = layer.lora_A["default"].get_parameter("weight")
        weights[f"{name}.up"] = layer.lora_B["default"].get_parameter("weight") * ALPHA / RANK
    return {name: each.detach().half() for name, each in weights.items()}
