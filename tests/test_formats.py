"""Files as version 1 of each format has them. Later releases must still open these, so do not update them."""

import sqlite3
from datetime import date

from persona_tasks.benchmarks.impersona.people import one_person
from persona_tasks.benchmarks.simulacra.characters import load_characters, memories_of, questions_of, story_of
from persona_tasks.memory.entries import Entry
from persona_tasks.memory.store import open_store
from tests.support.commands import command
from tests.support.studies import exported, tables_of

PERSON = {
    "person.json": '{"version": 1, "name": "Sam", "me": ["Sam"], "timezone": "UTC", "names": "speakers", "salt": "00",'
    '"consent": [{"statement": "Agreed.", "recorded": "2026-01-01T00:00:00Z"}], "pseudonyms": {}, "threads": {}}',
    "messages.jsonl": '{"conversation": "chat-1", "timestamp": "2024-01-13T09:00:00", "speaker": "Sam", "text": "hi",'
    '"is_me": true, "id": "0123456789abcdef-0"}\n',
    "trained_until.txt": "2024-01-13T09:00:00\n",
}
CHARACTER = {
    "character.yaml": "version: 1\nname: Mira\nwritten_by: a/b\nattributes: {Age: '30'}\ntraits: [I wait.]\n"
    "jung_order: [Ne, Ni, Se, Si, Te, Ti, Fe, Fi]\nbiography: She waited.",
    "story.md": "One.\n\nTwo.\n",
    "memories.yaml": "memories: [{summary: S, content: C, thinking: T, emotion: E, paragraphs: [abc]}]",
    "questions.yaml": "cloze: [{question: Age, key: ['30']}]\n"
    "single_choice: [{question: Q, options: [Yes, No], key: [B]}]",
}
MEMORY = """
CREATE TABLE about (history_sha256 TEXT NOT NULL, writer TEXT);
CREATE TABLE entries (tier INTEGER, position INTEGER, entry TEXT NOT NULL, PRIMARY KEY (tier, position));
CREATE TABLE vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL);
CREATE TABLE answers (writer TEXT, key BLOB, answer TEXT NOT NULL, PRIMARY KEY (writer, key));
INSERT INTO about VALUES ('ab', 'a/b');
INSERT INTO entries VALUES (2, 0, '{"text":"T","start":"2024-01-13","end":"2024-01-14","cites":["m"],"members":[0]}');
PRAGMA user_version = 1;
"""
STUDY = """
PRAGMA application_id = 1347703636;
PRAGMA user_version = 1;
CREATE TABLE study (plan, stopped, withdrawn);
CREATE TABLE participants (id INTEGER PRIMARY KEY, role, name, token, agreed, finished);
CREATE TABLE rounds (id INTEGER PRIMARY KEY, judge, number, arm, kind, topic, state, start, cause, verdict);
CREATE TABLE messages (id INTEGER PRIMARY KEY, round, is_judge, key, text, sent, shown, follows, late);
CREATE TABLE cases (id, content);
CREATE TABLE characters (name, content);
CREATE TABLE tasks (id INTEGER PRIMARY KEY, rater, about, step, source, answer);
"""
CHAT = """
INSERT INTO study VALUES ('{"kind":"chat","data":"starter","person":"P","history_sha256":"ab","configurations":[{
"name":"m","model":"a/b","method":"prompt","tiers":[1,2,3],"adapter":null}],"seconds":180,"at_once":1,
"typing_speed":4.0,"seed":1}', NULL, 0);
INSERT INTO participants VALUES (2, 'judge', 'judge 1', 'ab', 1.0, NULL);
INSERT INTO rounds VALUES (1, 2, 1, 'm', 'stylistic', 'films', 'done', 10.0, NULL,
'{"rating":6.0,"human":true,"reasons":["style"],"justification":""}');
INSERT INTO messages VALUES (1, 1, 1, 'k', 'hi', 11.0, 11.0, NULL, NULL), (2, 1, 0, NULL, 'yo', 12.0, 20.0, 0, 1.5);
"""
RATING = """
INSERT INTO study VALUES ('{"kind":"labels","task":"intima","model":"a/b","seed":1}', NULL, 0);
INSERT INTO participants VALUES (1, 'labeller', 'labeller 1', 'ab', 1.0, NULL);
INSERT INTO cases VALUES ('r01', '{"cluster": "c", "cells": {"earlier": "", "prompt": "P", "reply": "R"}}');
INSERT INTO tasks VALUES (1, 1, 'r01', 'label', NULL, '["neutral", "off_topic"]');
"""
BUNDLE = {
    "submission.json": """{"version": 1, "model": "a/b", "organisation": null, "hub_dataset": null,
"created": "2026-01-01T00:00:00+00:00", "runs": [{"id": "simulacra_jung", "task": "simulacra_jung", "task_version": 1,
"rescored_with_task_version": null, "package_version": "0.1.0", "data": "own", "data_revision": null,
"items_sha256": "ab", "items": 2, "items_run": 2, "records": 2, "options": {"data": "PATH", "reasoning_tokens": 0,
"method": "prompt", "character": null, "agent": null, "seed": 0, "per_rank": 4}, "judge": null, "rubric": null,
"rubric_version": null, "partner": null, "agent": null, "setup": {"framework": "inspect", "framework_version": "1",
"date": null, "provider": "hf", "model": "a/b", "model_revision": null, "arguments": {}, "other_arguments": [],
"generation": {}, "chat_template": null, "system_message": null, "own_solver": false, "epochs": 1}, "command": "c",
"unofficial": ["own data"], "metrics": {"kendall_tau": {"value": 0.5, "stderr": 0.0, "low": 0.5, "high": 0.5},
"unscored_rate": {"value": 0.0, "stderr": 0.0, "low": 0.0, "high": 0.0}},
"records_sha256": "3631235e5cd9229d91dcfc5a7670c79ab6d2a8ab9445b19ae947bc8613012d86"}]}""",
    "records/simulacra_jung.jsonl": """\
{"cluster": "A", "details": {}, "item": "A", "values": {"kendall_tau": 0.5, "unscored_rate": 0.0}, "weight": 1.0}
{"cluster": "B", "details": {}, "item": "B", "values": {"kendall_tau": 0.5, "unscored_rate": 0.0}, "weight": 1.0}
""",
    "every_eval_ever/simulacra_jung.json": """
{"source_metadata": {"additional_details": {"notes": "UNOFFICIAL: own data"}},
"evaluation_results": [{"evaluation_result_id": "simulacra_jung/kendall_tau", "score_details": {"score": 0.5,
"uncertainty": {"standard_error": {"value": 0.0, "method": "clustered"}, "num_samples": 2,
"confidence_interval": {"lower": 0.5, "upper": 0.5, "confidence_level": 0.95}}}},
{"evaluation_result_id": "simulacra_jung/unscored_rate", "score_details": {"score": 0.0,
"uncertainty": {"standard_error": {"value": 0.0, "method": "clustered"}, "num_samples": 2,
"confidence_interval": {"lower": 0.0, "upper": 0.0, "confidence_level": 0.95}}}}]}""",
    ".eval_results/simulacra_jung.yaml": "- {dataset: {task_id: simulacra_jung_kendall_tau}, value: 0.5, "
    "notes: 'UNOFFICIAL: own data'}",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return str(folder)


def test_a_person_folder(tmp_path):
    (conversation,) = one_person(write(tmp_path, PERSON), None).history
    assert conversation.messages[0][2:] == ("Sam", "hi", "0123456789abcdef-0")


def test_a_character_folder(tmp_path):
    mira = load_characters(write(tmp_path, CHARACTER))["Mira"]
    assert (mira.attributes, story_of(mira), memories_of(mira)[0].emotion) == (
        "Name: Mira, Age: 30",
        ["One.", "Two."],
        "E",
    )
    assert questions_of(mira).single_choice[0].options == ("Yes", "No")


def test_pasted_text_in_a_character_folder_reads_like_typed(tmp_path):
    profile = CHARACTER["character.yaml"].replace("name: Mira", "name:\xa0Zoe\u0308\xa0Stone")
    assert list(load_characters(write(tmp_path, CHARACTER | {"character.yaml": profile}))) == ["Zoë Stone"]


def test_a_memory(tmp_path):
    sqlite3.connect(tmp_path / "memory.db").executescript(MEMORY).connection.close()
    with open_store(tmp_path / "memory.db") as store:
        assert store.about() == ("ab", "a/b")
        assert store.tiers()[1] == [Entry("T", date(2024, 1, 13), date(2024, 1, 14), ("m",), (0,))]


def test_a_study(tmp_path):
    for name, rows in (("chat", CHAT), ("rating", RATING)):
        sqlite3.connect(tmp_path / name).executescript(STUDY + rows).connection.close()
    tables = tables_of(tmp_path / "chat")
    assert (tables["arms"][0]["humanness"], tables["progress"][0]["median_seconds_late"]) == (6, 1.5)
    (row,) = exported(tmp_path / "rating", "labels")
    assert (row["reply"], row["off_topic"], row["isolation"]) == ("R", "1", "0")


def test_a_bundle(tmp_path):
    assert "verified" in command("verify", write(tmp_path, BUNDLE))
    command("leaderboard", tmp_path, "--out", tmp_path / "site")
    assert "0.500" in (tmp_path / "site/index.html").read_text()
