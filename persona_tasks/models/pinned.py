"""Load the small models that the package itself uses, at a fixed revision."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.failures import summary


def load_pinned(load: Callable[..., Any], name: str, revision: str) -> Any:
    """Load a model or a tokenizer from a folder, or from the Hub at a revision. A cached copy needs no network."""
    from transformers.utils import logging  # it imports torch, which Inspect must not pay for in unrelated runs

    shown = logging.is_progress_bar_enabled()
    for local in (True, False):
        try:
            if local:
                logging.disable_progress_bar()  # only a download takes long enough for one
            return load(name, revision=revision, local_files_only=local)
        except Exception as error:  # a missing or damaged file fails in many ways
            cause = error
        finally:
            if shown:
                logging.enable_progress_bar()
    advice = (
        f" If this machine has no network, run `hf download {name} --revision {revision}` on one that has, "
        "and copy the Hugging Face cache."
    )
    raise PersonaTasksError(
        f"Could not load {name}. {summary(cause)}{'' if Path(name).is_dir() else advice}"
    ) from cause


def require_vocabulary(name: str, encode: Callable[[str], Any]) -> None:
    """Refuse a model whose tokenizer's files are missing. transformers then makes up one that knows no word."""
    if list(encode("cat")) == list(encode("dog")):
        raise PersonaTasksError(f"{name} has no vocabulary: its tokenizer's files are missing.")
