"""What of a person's messages goes where."""

import json
import shutil
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from persona_tasks.benchmarks.impersona.people import one_person
from persona_tasks.benchmarks.impersona.training_set import training_examples
from persona_tasks.benchmarks.registry import benchmarks
from persona_tasks.benchmarks.runs import prepare
from persona_tasks.chats import folder
from persona_tasks.errors import PersonaTasksError
from tests.support import scripts
from tests.support.commands import command
from tests.support.frameworks import JUDGE, ScriptedLM, run_inspect, run_lm_eval, run_lm_eval_chat
from tests.support.people import SECRET, conversation, import_sam


@pytest.fixture
def planted(sam, tmp_path):
    """The secret is also in a chat that began in the history and is still open at the cut, and in a later group."""
    start = datetime(2024, 3, 7, 20)
    long = [
        ("Bo", start + timedelta(hours=4 * at), ("Bo", "Sam")[at % 2], f"i live in {SECRET} {at}") for at in range(8)
    ]
    group = [
        ("all", datetime(2024, 4, 1, 9, at), name, f"off to {SECRET}") for at, name in enumerate(["Bo", "Cy", "Sam"])
    ]
    return import_sam(tmp_path, long + group)


@pytest.mark.parametrize("method", ["prompt", "examples", "memory", "hierarchical"])
def test_a_held_out_fact_reaches_no_prompt_but_its_own_conversations(server, planted, method):
    server.scripts = {"model": lambda messages: "no idea at all", "judge": scripts.judge}
    options = {"data": planted, "method": method, "judge": JUDGE}
    run_inspect("impersona", options)
    asked = [each["messages"] for each in server.take("model")]
    assert all(SECRET not in messages[0]["content"] for messages in asked)
    assert {SECRET in str(messages) for messages in asked if "Any news" not in str(messages)} == {False}
    assert any(SECRET in str(messages) for messages in asked)
    cases = [json.loads(each["messages"][1]["content"]) for each in server.take("judge")]
    assert all(SECRET not in str(case["real_messages"]) for case in cases)

    run_inspect("impersona_knowledge", options)
    run_inspect("impersona_chat", options | {"turns": 2}, limit=2)
    assert SECRET not in json.dumps(server.take("model"))


def test_nor_a_memory_or_a_training_example(server, planted):
    command("memory", "build", planted)
    assert (b"cello" in (stored := Path(planted, "memory.db").read_bytes()), SECRET.encode() in stored) == (True, False)
    server.scripts = {"writer": lambda messages: "NONE"}
    command("memory", "build", planted, "--model", "openai-api/loopback/writer")
    assert ("cello" in (sent := json.dumps(server.requests)), SECRET in sent) == (True, False)
    learnt = str([(each.context, each.reply) for each in training_examples(one_person(planted, None), None)])
    assert ("cello" in learnt, SECRET in learnt) == (True, False)


def test_older_messages_do_not_move_what_was_learnt_into_the_test(sam, tmp_path):
    seen = one_person(sam, None).history[-1].end
    import_sam(tmp_path, [row for day in range(-30, 0) for row in conversation(day, "And?", "nothing much going on")])
    assert one_person(sam, None).held_out[0].start < seen
    folder.note_training(Path(sam), seen)
    assert one_person(sam, None).held_out[0].start > seen


def test_the_user_is_told_before_messages_go_to_a_remote_model(server, sam, caplog):
    told = []
    server.scripts = {"model": lambda messages: told.append(caplog.text) or "hi there", "judge": scripts.judge}
    run_lm_eval_chat("impersona", server, {"data": sam, "judge": JUDGE}, limit=1)
    assert all(part in told[0] for part in ("PRIVATE MESSAGES", "the evaluated model", JUDGE))

    caplog.clear()
    run_lm_eval("impersona", ScriptedLM(str), {"data": sam}, metadata={"pretrained": "local/model"}, limit=1)
    run_lm_eval_chat("impersona", server, {"data": "starter"}, limit=1)
    assert "PRIVATE" not in caplog.text


def test_under_inspect_too(server, sam, monkeypatch):
    events = []
    monkeypatch.setattr("persona_tasks.models.helpers.logger.warning", lambda text, what, names: events.append(names))
    server.scripts = dict.fromkeys(("model", "partner"), lambda messages: events.append("call") or "hi there")
    run_inspect("impersona_chat", {"data": sam, "partner": "openai-api/loopback/partner", "turns": 2}, limit=1)
    assert events == ["openai-api/loopback/model, openai-api/loopback/partner", "call", "call", "call"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "persona-tasks run --model openai-api/loopback/model --tasks impersona_knowledge -T data=sam --out out "
        f"-T judge={JUDGE}",
        "inspect eval persona_tasks/impersona_knowledge --model openai-api/loopback/model -T data=sam --log-dir out "
        f"-T judge={JUDGE}",
        "python -m lm_eval --tasks persona_impersona_knowledge "
        f"""--metadata {{"persona_data":"sam","persona_judge":"{JUDGE}"}} """
        "--model local-chat-completions --model_args model=model,base_url=URL --apply_chat_template "
        "--log_samples --output_path out",
    ],
    ids=lambda line: line.split()[0],
)
def test_only_their_owner_can_read_the_logs_of_a_run_on_a_person(server, sam, line):
    server.scripts = {"model": lambda messages: "no idea", "judge": scripts.judge}
    program, *arguments = line.replace("URL", f"{server.url}/v1/chat/completions").split()
    here = Path(sam).parent
    subprocess.run([Path(sys.executable).with_name(program), *arguments], cwd=here, umask=0o022, check=True)
    files = [file for file in (here / "out").rglob("*") if file.is_file() and file.stat().st_size]
    assert {".eval", ".jsonl"} & {file.suffix for file in files}
    assert {file.stat().st_mode & 0o077 for file in files} == {0}


def test_a_moved_folder_has_the_same_items(sam, tmp_path):
    moved = shutil.copytree(sam, tmp_path / "moved")
    first, second = (prepare(benchmarks()["impersona"], {"data": each}).provenance() for each in (sam, moved))
    assert (first.items_sha256, first.data) == (second.items_sha256, "own")


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("person.json", '{"version": 1, "name": "Sam", "consent": []}', r"person\.json: consent"),
        ("messages.jsonl", '\n{"conversation": "a", "timestamp": "noon"}', "line 2: timestamp"),
        ("messages.jsonl", "", "no usable reply"),
    ],
)
def test_a_folder_without_consent_or_with_a_fault_does_not_run(sam, file, content, message):
    Path(sam, file).write_text(content)
    with pytest.raises(PersonaTasksError, match=message):
        prepare(benchmarks()["impersona"], {"data": sam})
