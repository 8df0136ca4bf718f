import random
import shutil
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from sentence_transformers import SentenceTransformer

from persona_tasks.errors import PersonaTasksError
from persona_tasks.models import embedding, entailment
from persona_tasks.models.embedding import ENGLISH, HUB_NAMES, MULTILINGUAL, embed, embed_query, find_encoder
from tests.support.encoders import saved_encoder

VOCABULARY = ["tokenizer.json", "vocab.txt"]
WORDS = ["I", "miss", "Pizza", "tomorrow!", "\n", "  ", "Straße", "明日は雨です", "привет", "🙂", "[SEP]", "</s>"]


@pytest.mark.slow
@pytest.mark.parametrize("encoder", [ENGLISH, MULTILINGUAL])
def test_vectors_are_those_of_sentence_transformers_as_in_stored_memories(encoder):
    chance = random.Random(0)
    texts = ["", " ", " photo.png\n", "so on " * 200]
    texts += [" ".join(chance.choices(WORDS, k=chance.choice([1, 4, 20]))) for _ in range(40)]
    library = SentenceTransformer(HUB_NAMES[encoder.name], revision=encoder.revision, device="cpu")
    ours, expected = embed(texts, encoder), library.encode(texts, normalize_embeddings=True)
    assert ours.dtype == expected.dtype
    assert ours == pytest.approx(expected, abs=1e-6)
    assert embed_query(texts[-1], encoder) == pytest.approx(expected[-1], abs=1e-6)


@pytest.mark.parametrize("document", ["document", "passage"])
def test_queries_and_documents_get_their_own_prompts(tmp_path, document):
    folder = str(saved_encoder(tmp_path / "tiny", prompts={"query": "Find: ", document: "Text: "}))
    expected = SentenceTransformer(folder, device="cpu").encode(["Find: cat", "Text: cat"], normalize_embeddings=True)
    assert embed_query("cat", find_encoder(folder)) == pytest.approx(expected[0], abs=1e-6)
    assert embed(["cat"], find_encoder(folder))[0] == pytest.approx(expected[1], abs=1e-6)


def test_a_name_on_the_hub_is_pinned_to_its_commit():
    encoder = find_encoder("all-MiniLM-L6-v2")
    assert (encoder.name, len(encoder.revision)) == (HUB_NAMES["english"], 40)
    assert encoder.label == f"{encoder.name}@{encoder.revision[:12]}"


@pytest.fixture
def cache_without(tmp_path, monkeypatch):
    """Go offline with a cache that lacks some of a model's files, as an interrupted download leaves it."""

    def leave_out(missing, name, revision):
        cached = Path(hf_hub_download(name, "config.json", revision=revision)).parents[2]
        ignore = shutil.ignore_patterns("blobs", *missing)
        shutil.copytree(cached, tmp_path / cached.name, ignore=ignore, copy_function=_link)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
        for module in (embedding, entailment):
            monkeypatch.setattr(module, "_model", module._model.__wrapped__)

    return leave_out


def _link(source, target):
    Path(target).symlink_to(Path(source).resolve())


@pytest.mark.parametrize(
    ("name", "missing"),
    [
        # With the weights alone, sentence-transformers would read twice as many tokens, and give other vectors.
        ("all-MiniLM-L6-v2", ["modules.json"]),
        ("all-MiniLM-L6-v2", ["sentence_bert_config.json", "1_Pooling"]),
        ("all-MiniLM-L6-v2", VOCABULARY),
        ("english", VOCABULARY),
        ("english", ["model.safetensors"]),
    ],
)
def test_a_cache_without_a_part_of_the_encoder_is_refused(cache_without, name, missing):
    encoder = find_encoder(name)
    cache_without(missing, HUB_NAMES["english"], encoder.revision)
    with pytest.raises(PersonaTasksError, match="hf download sentence-transformers/all-MiniLM-L6-v2"):
        embed(["cat"], encoder)


def test_a_cache_without_the_entailment_models_vocabulary_is_refused(cache_without):
    entailment.prepare_entailment()
    cache_without([*VOCABULARY, "spm.model"], entailment.MODEL, entailment.REVISION)
    with pytest.raises(PersonaTasksError, match="has no vocabulary"):
        entailment.prepare_entailment()
