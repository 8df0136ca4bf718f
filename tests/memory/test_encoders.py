"""A memory with an encoder that the user names."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from persona_tasks.errors import PersonaTasksError
from persona_tasks.memory import people
from persona_tasks.memory.store import embed_cached
from persona_tasks.models import embedding
from persona_tasks.models.keys import MEMORIES_KEY
from tests.support.commands import command
from tests.support.encoders import saved_encoder
from tests.support.frameworks import run_inspect

SAID = "Sam: i grew up in Galway, right by the harbour"


def build(sam, *flags):
    return command("memory", "build", sam, *flags, "--json")[0]


def nearest(sam):
    people._loaded.clear()  # as in a new process
    embedding._model.cache_clear()
    hit = command("memory", "search", sam, SAID, "--flat", "--json")[0]
    return hit["text"], hit["score"]


def widths(sam):
    with closing(sqlite3.connect(Path(sam, "memory.db"))) as database:
        return {size // 2 for (size,) in database.execute("SELECT length(vector) FROM vectors")}


def test_a_memory_keeps_its_encoder_and_holds_no_vector_of_another(sam, tmp_path, monkeypatch):
    count, folder = build(sam)["embedded"], saved_encoder(tmp_path / "tiny")
    monkeypatch.chdir(tmp_path)
    assert build(sam, "--encoder", "tiny").items() >= {"encoder": str(folder), "embedded": count}.items()
    monkeypatch.chdir(sam)
    assert (widths(sam), nearest(sam)) == ({16}, (SAID, 1))
    assert build(sam).items() >= {"encoder": str(folder), "embedded": 0}.items()
    assert build(sam, "--encoder", saved_encoder(tmp_path / "other", seed=1))["embedded"] == count
    assert (build(sam, "--encoder", "english")["embedded"], widths(sam)) == (count, {384})


def test_a_folder_may_move_but_not_change_unnoticed(sam, tmp_path):
    count = build(sam, "--encoder", folder := saved_encoder(tmp_path / "tiny"))["embedded"]
    moved = folder.rename(tmp_path / "moved")
    with pytest.raises(PersonaTasksError, match="tiny holds no sentence-transformers encoder"):
        nearest(sam)
    assert build(sam, "--encoder", moved)["embedded"] == 0
    saved_encoder(moved, seed=1)
    with pytest.raises(PersonaTasksError, match="has changed"):
        nearest(sam)
    assert (build(sam, "--encoder", moved)["embedded"], nearest(sam)) == (count, (SAID, 1))


def test_a_wrong_name_leaves_the_memory_as_it_was(sam, tmp_path, monkeypatch):
    build(sam, "--encoder", folder := saved_encoder(tmp_path / "tiny"))
    before = Path(sam, "memory.db").read_bytes()
    (shutil.copytree(folder, tmp_path / "damaged") / "model.safetensors").write_text("cut short")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    for name, message in {
        "englsh": "Found no encoder 'englsh'",
        tmp_path / "absent": "Found no encoder",
        tmp_path: "has no modules.json",
        tmp_path / "damaged": "Could not load .*damaged",
    }.items():
        with pytest.raises(PersonaTasksError, match=message):
            build(sam, "--encoder", name)
    assert Path(sam, "memory.db").read_bytes() == before


def test_an_interrupted_change_of_encoder_leaves_the_memory_usable_and_resumes(sam, tmp_path, monkeypatch):
    build(sam, "--encoder", saved_encoder(tmp_path / "tiny"))
    wider = saved_encoder(tmp_path / "wider", width=24)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("persona_tasks.memory.grouping.themes", lambda vectors: 1 / 0)
        build(sam, "--encoder", wider)
    assert (widths(sam), nearest(sam)) == ({16, 24}, (SAID, 1))
    assert (build(sam, "--encoder", wider)["embedded"], widths(sam)) == (0, {24})


def test_a_log_names_the_encoder_and_its_revision_but_no_path(server, sam, tmp_path):
    server.scripts = {"model": lambda messages: "Galway"}
    build(sam, "--encoder", folder := saved_encoder(tmp_path / "tiny"))
    (sample,) = run_inspect("impersona_knowledge", {"data": sam, "method": "hierarchical"}, limit=1).samples
    revision = embedding.find_encoder(str(folder)).revision
    assert {each["encoder"] for each in sample.store[MEMORIES_KEY][0]} == {f"tiny@{revision[:12]}"}


def test_the_shared_cache_keeps_encoders_apart(tmp_path):
    folders = [saved_encoder(tmp_path / str(seed), width, seed) for seed, width in enumerate((16, 16, 24))]
    for encoder in [embedding.find_encoder(str(folder)) for folder in folders] * 2:
        assert embed_cached([SAID], encoder) == pytest.approx(embedding.embed([SAID], encoder), abs=1e-3)


def test_the_check_searches_with_the_named_encoder(tmp_path):
    texts = ["I adopted a greyhound.", *(f"Which log was adapted, number {number}?" for number in range(20))]
    messages = [{"speaker": "Ana", "dia_id": str(at), "text": text} for at, text in enumerate(texts)]
    chat = {"session_1": messages, "qa": [{"question": "Which dog was adopted?", "evidence": ["0"]}]}
    (file := tmp_path / "chat.json").write_text(json.dumps(chat))
    for flags, recall in (([], 1), (["--encoder", saved_encoder(tmp_path / "tiny")], 0)):  # the toy sees only letters
        assert command("memory", "check", file, *flags, "--json")["flat_recall_at_10"] == recall


def test_work_that_embeds_nothing_new_does_not_import_the_library(sam):
    build(sam)
    program = f"""
import sys
from tests.support.commands import command

command("memory", "build", {sam!r}, "--encoder", "english")
print("transformers" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[2]).strip() == b"False"
