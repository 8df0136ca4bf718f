"""Load the sentence encoder that the offline judge and all retrieval share."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

from persona_tasks.core.errors import PersonaTasksError

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"

_ONE_AT_A_TIME = threading.Lock()  # the encoder uses every core, and its tokenizer is not thread-safe


def load_encoder() -> Any:
    """Load a new copy of the encoder. It runs on the CPU, so that no result depends on the device."""
    # It imports torch, which Inspect must not pay for in unrelated runs.
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    shown = logging.is_progress_bar_enabled()
    for local in (True, False):  # the revision is pinned, so a cached copy needs no network
        try:
            if local:
                logging.disable_progress_bar()  # only a download takes long enough for one
            return SentenceTransformer(ENCODER, revision=REVISION, device="cpu", local_files_only=local)
        except (OSError, ValueError) as error:
            cause = error
        finally:
            if shown:
                logging.enable_progress_bar()
    raise PersonaTasksError(
        f"Could not load {ENCODER}. On a connected machine, run `hf download {ENCODER} --revision {REVISION}` "
        "and copy the Hugging Face cache."
    ) from cause


_shared_encoder = cache(load_encoder)


def embed(texts: Sequence[str]) -> Any:
    """Return a float32 array with one unit vector for each text."""
    with _ONE_AT_A_TIME:
        return _shared_encoder().encode(list(texts), normalize_embeddings=True, show_progress_bar=False)


def prepare_encoder() -> None:
    """Load the shared encoder now, so that a failed download shows before any reply is paid for."""
    with _ONE_AT_A_TIME:
        _shared_encoder()
