"""Load the sentence encoder that the offline observer and all retrieval share, and other pinned models."""

import threading
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, Literal

from persona_tasks.core.errors import PersonaTasksError

Encoder = Literal["english", "multilingual"]
ENCODERS = {
    "english": ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"),
    "multilingual": (
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ),
}
"""Each one's name and revision on the Hub."""

_ONE_AT_A_TIME = threading.Lock()  # the encoder uses every core, and its tokenizer is not thread-safe


def load_pinned(load: Callable[..., Any], name: str, revision: str) -> Any:
    """Load a model or a tokenizer from the Hub at a fixed revision. A cached copy needs no network."""
    from transformers.utils import logging  # it imports torch, which Inspect must not pay for in unrelated runs

    shown = logging.is_progress_bar_enabled()
    for local in (True, False):
        try:
            if local:
                logging.disable_progress_bar()  # only a download takes long enough for one
            return load(name, revision=revision, local_files_only=local)
        except (OSError, ValueError) as error:
            cause = error
        finally:
            if shown:
                logging.enable_progress_bar()
    raise PersonaTasksError(
        f"Could not load {name}. On a connected machine, run `hf download {name} --revision {revision}` "
        "and copy the Hugging Face cache."
    ) from cause


@cache
def _shared_encoder(encoder: Encoder) -> Any:
    """Load an encoder. It runs on the CPU, so that no result depends on the device."""
    from sentence_transformers import SentenceTransformer

    return load_pinned(partial(SentenceTransformer, device="cpu"), *ENCODERS[encoder])


def embed(texts: Sequence[str], encoder: Encoder = "english") -> Any:
    """Return a float32 array with one unit vector for each text."""
    with _ONE_AT_A_TIME:
        return _shared_encoder(encoder).encode(list(texts), normalize_embeddings=True, show_progress_bar=False)


def prepare_encoder() -> None:
    """Load the shared encoder now, so that a failed download shows before any reply is paid for."""
    with _ONE_AT_A_TIME:
        _shared_encoder("english")
