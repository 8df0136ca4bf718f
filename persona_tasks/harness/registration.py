"""Add `persona-hf` to lm-eval's backends, and keep the stock `hf` backend from ruining a model."""

from contextlib import suppress
from types import ModuleType
from typing import Any

from persona_tasks.models.providers import PERSONA_HF


def register_backend(models: ModuleType) -> None:
    """Register `persona-hf`. lm-eval adds its own backends only to an empty registry, so it must have done so first."""
    from lm_eval.api.registry import model_registry

    if PERSONA_HF not in model_registry:
        model_registry.register(PERSONA_HF, target="persona_tasks.harness.backend:PersonaHF")


def keep_output_layers(huggingface: ModuleType) -> None:
    """Stop the stock backend from tying an output layer that was trained apart, as flan-t5's was."""

    def set_attribute(self: Any, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if name == "_model":  # at once, since adding an adapter ties the layers too
            with suppress(Exception):  # a model that cannot be examined must still run
                from persona_tasks.models.local.loading import keep_output_layer

                keep_output_layer(value)

    huggingface.HFLM.__setattr__ = set_attribute
