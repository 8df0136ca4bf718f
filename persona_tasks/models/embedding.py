"""Embed texts with a sentence-transformers encoder, which is imported and loaded on first use."""

import hashlib
import threading
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.failures import summary
from persona_tasks.models.pinned import load_pinned, require_vocabulary


class Encoder(NamedTuple):
    """One exact version of an encoder. Vectors are comparable only if their encoders have the same revision."""

    name: str
    """`english`, `multilingual`, a name on the Hub, or the absolute path of a folder."""
    revision: str
    """The commit on the Hub, or a hash of the folder's files."""

    @property
    def is_folder(self) -> bool:
        return Path(self.name).is_absolute()

    @property
    def label(self) -> str:
        """The name for logs. It tells revisions apart, and leaves out where a folder lies."""
        if self in (ENGLISH, MULTILINGUAL):
            return self.name
        return f"{Path(self.name).name if self.is_folder else self.name}@{self.revision[:12]}"


ENGLISH = Encoder("english", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
MULTILINGUAL = Encoder("multilingual", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42")
HUB_NAMES = {
    ENGLISH.name: "sentence-transformers/all-MiniLM-L6-v2",
    MULTILINGUAL.name: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}

_MOST_TOKENS = {ENGLISH: 256, MULTILINGUAL: 128}

_MODULES = "modules.json"
"""The file that every encoder has. Without it, sentence-transformers guesses the pooling and the length limit."""
_ONE_AT_A_TIME = threading.Lock()  # an encoder uses every core, and its tokenizer is not thread-safe


class _Model(NamedTuple):
    documents: Callable[[list[str]], Any]
    queries: Callable[[list[str]], Any]


def find_encoder(name: str) -> Encoder:
    """Return the current revision of the encoder that a user names. One of their own is loaded, to check it."""
    for encoder in (ENGLISH, MULTILINGUAL):
        if name == encoder.name:
            return encoder
    folder = Path(name).expanduser().resolve()
    encoder = Encoder(str(folder), _hash_of(folder)) if folder.is_dir() else _on_the_hub(name)
    prepare_encoder(encoder)
    return encoder


def prepare_encoder(encoder: Encoder = ENGLISH) -> None:
    """Load an encoder now, so that a failed download shows before any reply is paid for."""
    with _ONE_AT_A_TIME:
        _model(encoder)


def embed(texts: Sequence[str], encoder: Encoder = ENGLISH) -> Any:
    """Return a float32 array with one unit vector for each text, after the encoder's document prompt if it has one."""
    with _ONE_AT_A_TIME:
        return _model(encoder).documents(list(texts))


def embed_query(query: str, encoder: Encoder = ENGLISH) -> Any:
    """Return the unit vector to search with, after the encoder's query prompt if it has one."""
    with _ONE_AT_A_TIME:
        return _model(encoder).queries([query])[0]


def _on_the_hub(name: str) -> Encoder:
    from huggingface_hub import hf_hub_download

    repository = name if "/" in name else f"sentence-transformers/{name}"
    try:
        return Encoder(repository, Path(hf_hub_download(repository, _MODULES)).parent.name)
    except (OSError, ValueError) as error:
        raise PersonaTasksError(
            f"Found no encoder {name!r}. Name english, multilingual, or a sentence-transformers model on the Hub or "
            f"in a folder. The Hub: {summary(error)}"
        ) from None


def _hash_of(folder: Path) -> str:
    if not (folder / _MODULES).is_file():
        raise PersonaTasksError(
            f"{folder} holds no sentence-transformers encoder: it has no {_MODULES}. "
            "Name one with the --encoder of `persona-tasks memory`."
        )
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and path.suffix != ".md" and not any(part.startswith(".") for part in name.parts):
            with path.open("rb") as file:
                digest.update(name.as_posix().encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


@cache
def _model(encoder: Encoder) -> _Model:
    """Load in float32 on the CPU, so that no result depends on the device."""
    if encoder.is_folder and _hash_of(Path(encoder.name)) != encoder.revision:
        raise PersonaTasksError(
            f"The encoder in {encoder.name} has changed since it made these vectors. "
            "Run `persona-tasks memory build` again with --encoder."
        )
    load = partial(_built_in, most_tokens=_MOST_TOKENS[encoder]) if encoder in _MOST_TOKENS else _any_other
    model: _Model = load_pinned(load, HUB_NAMES.get(encoder.name, encoder.name), encoder.revision)
    return model


def _built_in(name: str, **arguments: Any) -> _Model:
    from persona_tasks.models.mean_pooled import MeanPooled

    return _Model(model := MeanPooled(name, **arguments), model)


def _any_other(name: str, **where: Any) -> _Model:
    from sentence_transformers import SentenceTransformer
    from transformers.utils.hub import cached_file

    from persona_tasks.models.local.linear import speed_up

    cached_file(name, _MODULES, **where)  # it raises if a cache holds only the weights
    speed_up(model := SentenceTransformer(name, device="cpu", **where).float())
    # The library's own empty `document` prompt would hide one that a model calls `passage`.
    model.prompts["document"] = model.prompts.get("document") or model.prompts.get("passage", "")
    settings: dict[str, Any] = {"normalize_embeddings": True, "show_progress_bar": False}
    require_vocabulary(name, partial(model.encode, **settings))
    return _Model(partial(model.encode_document, **settings), partial(model.encode_query, **settings))
