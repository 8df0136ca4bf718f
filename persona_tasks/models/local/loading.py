"""Load a checkpoint as its authors saved it."""

import json
from pathlib import Path
from typing import Any

import torch
from transformers import (
    MODEL_FOR_CAUSAL_LM_MAPPING,
    MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING,
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    PreTrainedTokenizerFast,
)
from transformers.utils.hub import cached_file

from persona_tasks.defaults import TRAINING_RECORD
from persona_tasks.io.adapter_folders import training_folder
from persona_tasks.models.pinned import require_vocabulary

_DEFAULT_CONTEXT = 2048
_LONGEST_STATED_CONTEXT = 10**9  # tokenizers say "unknown" with a huge number


def default_device() -> str:
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return "cpu" if accelerator is None else accelerator.type


def default_dtype(device: torch.device, config: Any) -> torch.dtype | str:
    """Return float32, or the checkpoint's own type on a GPU that computes in it natively.

    Most CPUs emulate 16-bit types, many times slower; and float16 is no stand-in for bfloat16, as it overflows.
    Where the config states no type, "auto" lets transformers go by the weights.
    """
    saved = getattr(config, "dtype", None) or getattr(config.get_text_config(), "dtype", None)
    emulates = device.type == "cuda" and not torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.float32 if device.type == "cpu" or (emulates and saved != torch.float16) else saved or "auto"


def model_class(config: Any) -> Any:
    """Return the class that loads a checkpoint. Some with a vision part have none for their text alone."""
    if config.is_encoder_decoder:
        return AutoModelForSeq2SeqLM
    sees = type(config) in MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING and type(config) not in MODEL_FOR_CAUSAL_LM_MAPPING
    return AutoModelForImageTextToText if sees else AutoModelForCausalLM


def exact_tokenizer(tokenizer: Any, **where: Any) -> Any:
    """Return the tokenizer that the checkpoint's tokenizer.json describes, if it has that file.

    `AutoTokenizer` rebuilds the pipeline from a class's defaults, which gives flan-t5 other tokens.
    """
    name = tokenizer.name_or_path
    if cached_file(name, "tokenizer.json", _raise_exceptions_for_missing_entries=False, **where) is None:
        require_vocabulary(name, tokenizer.encode)
        return tokenizer
    # Older checkpoints leave their special tokens to the class, and the generic class has none.
    return PreTrainedTokenizerFast.from_pretrained(name, **where, **tokenizer.special_tokens_map)


def tying_would_ruin(model: Any) -> bool:
    """Return whether `tie_weights()` would overwrite an output layer that was trained apart from the embeddings."""
    inputs, outputs = model.get_input_embeddings(), model.get_output_embeddings()
    tied_by_config = getattr(model.config, "tie_word_embeddings", False)
    if not tied_by_config or outputs is None or outputs.weight is inputs.weight or outputs.weight.is_meta:
        return False
    return not torch.equal(outputs.weight, inputs.weight.to(outputs.weight.device))


def keep_output_layer(model: Any) -> None:
    # Not through the config: some models read `tie_word_embeddings` in their forward pass.
    if tying_would_ruin(model):
        model.tie_weights = lambda *args, **kwargs: None


def with_adapter(model: Any, adapter: str, tokenizer: Any) -> Any:
    """Add an adapter. One from `persona-tasks train` has learnt to answer without reasoning, and is marked so."""
    from peft import PeftModel

    if len(tokenizer) > model.get_input_embeddings().num_embeddings:  # the adapter was trained with added tokens
        model.resize_token_embeddings(len(tokenizer))
    tuned: Any = PeftModel.from_pretrained(model, adapter)
    folder = training_folder(Path(adapter)) if Path(adapter).is_dir() else adapter  # or a name on the Hub
    tuned.answers_at_once = bool(cached_file(folder, TRAINING_RECORD, _raise_exceptions_for_missing_entries=False))
    return tuned


def context_length(config: Any, tokenizer: Any) -> int:
    text = config.get_text_config()
    stated = [getattr(text, name, None) for name in ("n_positions", "max_position_embeddings", "n_ctx", "max_seq_len")]
    lengths = (each for each in (*stated, tokenizer.model_max_length) if each and each < _LONGEST_STATED_CONTEXT)
    return int(next(lengths, _DEFAULT_CONTEXT))


def load(
    name: str,
    *,
    device: str | None = None,
    dtype: str = "auto",
    peft: str | None = None,
    tokenizer: str | None = None,
    revision: str = "main",
    trust_remote_code: bool = False,
    **others: Any,
) -> tuple[Any, Any]:
    """Load a model and its tokenizer. The arguments are named as in lm-eval, and `others` go to `from_pretrained`.

    The folder of an adapter stands for its base model with that adapter.
    """
    if peft is None and (adapter := Path(name, "adapter_config.json")).is_file():
        name, peft = json.loads(adapter.read_bytes())["base_model_name_or_path"], name
    place = torch.device(device or default_device())
    where = {"revision": revision, "subfolder": others.pop("subfolder", "")}
    config = AutoConfig.from_pretrained(name, trust_remote_code=trust_remote_code, **where)
    model = model_class(config).from_pretrained(
        name,
        dtype=default_dtype(place, config) if dtype == "auto" else dtype,
        trust_remote_code=trust_remote_code,
        **{"device_map": place, **where, **others},
    )
    keep_output_layer(model)
    where = {} if tokenizer else where
    automatic = AutoTokenizer.from_pretrained(tokenizer or name, trust_remote_code=trust_remote_code, **where)
    exact = exact_tokenizer(automatic, **where)
    return (with_adapter(model, peft, exact) if peft else model).eval(), exact
