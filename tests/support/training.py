"""Train a toy model through the command."""

from safetensors.torch import load_file

from tests.support.commands import command
from tests.support.models import toy_model, toy_tokenizer


def saved_toy(folder, architecture="llama"):
    toy_model(architecture).save_pretrained(folder / architecture)
    toy_tokenizer().save_pretrained(folder / architecture)
    return folder / architecture


def train(sam, model, out, *arguments):
    quick = ["--learning-rate", 0.01, "--batch-size", 4, "--epochs", 1, "--max-length", 96]
    return command("train", sam, "--model", model, "--out", out, "--json", *quick, *arguments)


def weights(out):
    return load_file(out / "adapter_model.safetensors")
