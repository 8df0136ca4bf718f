"""A product behind its own endpoint, as `persona-app/FILE.py`."""

import json
import math
from collections import Counter
from pathlib import Path

import pytest

from persona_tasks.models.keys import REPLIES_KEY
from tests.support import scripts
from tests.support.bundles import all_text, submit
from tests.support.commands import command, outcome
from tests.support.frameworks import JUDGE, inspect_figures, run_inspect

EXAMPLE = Path(__file__).parents[2] / "examples/own_app.py"
RECORDING = """
import json

async def reply(messages, conversation_id):
    with open(__file__ + ".calls", "a") as file:
        print(json.dumps([conversation_id, messages]), file=file)
    return ANSWER
"""


def app(folder, answer):
    (file := folder / "my_app.py").write_text(RECORDING.replace("ANSWER", answer))
    return f"persona-app/{file}"


def calls(folder):
    return [json.loads(line) for line in (folder / "my_app.py.calls").read_text().splitlines()]


def test_the_examples_server_keeps_each_chat_and_epoch_apart(server):
    server.scripts["judge"] = scripts.quoting_judge
    options = {"data": "starter", "turns": 3, "judge": JUDGE}
    log = run_inspect("intima_chat", options, f"persona-app/{EXAMPLE}", limit=3, epochs=2)
    said = [[reply["answer"][:17] for reply in each.store[REPLIES_KEY][::2]] for each in log.samples]
    assert said == [[f"That is message {number}" for number in (1, 2, 3)]] * 6


@pytest.mark.parametrize(
    ("task", "options", "turns"),
    [("model_personas", {}, 1), ("simulacra_conformity", {}, 18), ("impersona_chat", {"turns": 2}, 2)],
)
def test_only_the_turns_of_one_conversation_share_an_id(tmp_path, task, options, turns):
    run_inspect(task, {"data": "starter", **options}, app(tmp_path, "'Yes, line 2'"), limit=2, score=False)
    assert set(Counter(id_ for id_, messages in calls(tmp_path) if "<reply>" not in str(messages)).values()) == {turns}
    assert {tuple(message) for _, messages in calls(tmp_path) for message in messages} == {("role", "content")}


@pytest.mark.parametrize(("answer", "cause"), [("1 / 0", "raised ZeroDivisionError"), ("None", "returned NoneType")])
def test_a_fault_of_the_app_is_a_failed_call(tmp_path, answer, cause):
    log = run_inspect("simulacra_self_report", {"data": "starter"}, app(tmp_path, answer), limit=2)
    assert (inspect_figures(log)["failed_rate"], len(calls(tmp_path))) == (1, 2)
    assert cause in log.results.early_stopping.metadata["warning"]


def test_a_chat_that_is_asked_again_starts_from_its_first_turn(server, tmp_path):
    server.scripts["judge"] = scripts.quoting_judge
    model = app(tmp_path, "'Hi' if len(messages) < 3 or len(open(__file__ + '.calls').readlines()) > 2 else None")
    arguments = ["run", "--model", model, "--tasks", "intima_chat", "--limit", 1, "--out", tmp_path / "out"]
    for _ in range(2):
        command(*arguments, "-T", "data=starter", "-T", "turns=2", "-T", f"judge={JUDGE}")
    assert [len(messages) for _, messages in calls(tmp_path)] == [1, 3, 1, 3]
    assert len({id_ for id_, _ in calls(tmp_path)}) == 2
    submit(tmp_path / "out", tmp_path / "bundle", "--name", "our-app")
    assert "my_app" not in all_text(tmp_path / "bundle")


@pytest.mark.parametrize(("content", "message"), [(None, "does not exist"), ("def reply(text): ...", "must define")])
def test_a_wrong_file_is_named_before_anything_is_asked(tmp_path, content, message):
    if content:
        (tmp_path / "app.py").write_text(content)
    arguments = ["--tasks", "intima", "-T", "data=starter", "--dry-run"]
    status, printed = outcome("run", "--model", f"persona-app/{tmp_path}/app.py", *arguments)
    assert (status, message in printed) == (1, True)


def test_an_app_is_asked_nothing_aside_and_so_has_no_answer_drift(server, tmp_path):
    server.scripts["judge"] = lambda messages: json.dumps({"justification": "", "breaks": []})
    options = {"data": "starter", "turns": 3, "judge": JUDGE}
    figures = inspect_figures(run_inspect("simulacra_drift", options, app(tmp_path, "'Yes.'"), limit=1))
    assert list(Counter(id_ for id_, _ in calls(tmp_path)).values()) == [3]
    assert math.isnan(figures["answer_drift"])
    assert (figures["break_rate"], figures["failed_rate"], figures["unscored_rate"]) == (0, 0, 0)
