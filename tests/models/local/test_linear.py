import platform

import pytest
import torch

from persona_tasks.models.local import linear
from persona_tasks.models.local.linear import FEW_ROWS, fast_linear_layers

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="the kernels are for x86")


@pytest.fixture(autouse=True)
def _whatever_memory_is_free(monkeypatch):
    monkeypatch.setattr(linear, "FREE_SHARE", 0)


def layer_of(dtype, scale=1.0):
    torch.manual_seed(0)
    layer = torch.nn.Linear(200, 75).requires_grad_(False)
    layer.weight.copy_((layer.weight * scale).to(dtype))
    layer.bias *= scale
    layer.device = layer.weight.device
    return layer


def error_of(layer, rows):
    given = torch.randn(2, rows, 200).transpose(0, 1)
    exact = given.double() @ layer.weight.double().T + layer.bias
    with fast_linear_layers(layer):
        return float((layer(given) - exact).norm() / exact.norm())


@pytest.mark.parametrize("has_avx512", [False, True])
@pytest.mark.parametrize("rows", [1, 3, FEW_ROWS // 2, FEW_ROWS])
@pytest.mark.parametrize(
    ("dtype", "scale", "is_copied"),
    [
        (torch.bfloat16, 1, True),
        (torch.float16, 1, True),
        (torch.float32, 1, False),
        (torch.bfloat16, 1e-5, False),
        (torch.bfloat16, 1e7, False),
    ],
)
def test_every_checkpoint_gets_the_precision_of_float32(dtype, scale, is_copied, rows, has_avx512, monkeypatch):
    monkeypatch.setattr(linear, "_HAS_AVX512", has_avx512)
    layer = layer_of(dtype, scale)
    assert error_of(layer, rows) < 1e-6
    assert (linear._copies_of([layer]).get(layer) is not None) == is_copied
    assert "forward" not in vars(layer)


@pytest.mark.parametrize("change", [1, 1.001])
def test_weights_that_the_user_changes_are_not_read_from_an_old_copy(change):
    layer = layer_of(torch.bfloat16)
    assert error_of(layer, 1) < 1e-6
    layer.weight.data[5] *= -change
    assert error_of(layer, 1) < 1e-6


def test_no_copy_is_made_when_memory_is_short(monkeypatch):
    monkeypatch.setattr(linear, "FREE_SHARE", 1)
    assert list(linear._copies_of([layer_of(torch.bfloat16)]).values()) == [None]
