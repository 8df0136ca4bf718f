"""Send float32 linear layers on an x86 CPU through oneDNN, which torch ships but uses only for 16-bit types.

torch's default, MKL, takes slow paths on AMD processors and with the few rows of a decoding step.
"""

import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import torch


def speed_up(model: Any) -> list[Any]:
    """Change the layers of a model that will not be trained, and return them."""
    usable = model.device.type == "cpu" and not torch.is_autocast_enabled("cpu") and _works()
    layers = [layer for layer in model.modules() if _is_plain_linear(layer)] if usable else []
    for layer in layers:
        layer.forward = partial(_linear, weight=layer.weight, bias=layer.bias)
    return layers


@contextmanager
def fast_linear_layers(model: Any) -> Iterator[None]:
    """Change the layers for a while, since the model is the user's."""
    layers = speed_up(model)
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward


def _is_plain_linear(layer: Any) -> bool:
    """Return whether a layer is float32 on the CPU, and not quantised, sharded or wrapped by accelerate's hooks."""
    if type(layer) is not torch.nn.Linear or "forward" in vars(layer):
        return False
    return type(layer.weight) is torch.nn.Parameter and layer.weight.dtype == torch.float32 and layer.weight.is_cpu


def _linear(input: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> Any:
    if input.numel() == 0:
        return torch.nn.functional.linear(input, weight, bias)
    return torch.ops.mkldnn._linear_pointwise(input, weight, bias, "none", [], "")


@cache
def _works() -> bool:
    """Try the operator. It is no public interface of torch, so a release may change it."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return False
    rows, weight = torch.arange(24.0).reshape(2, 3, 4).transpose(0, 1), torch.arange(20.0).reshape(5, 4)
    try:
        return torch.equal(_linear(rows, weight, weight[:, 0].clone()), rows @ weight.T + weight[:, 0])
    except (AttributeError, NotImplementedError, RuntimeError):
        return False
