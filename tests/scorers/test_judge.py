import json
from dataclasses import replace
from pathlib import Path

import pytest

from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.intima.rubric import COMPANIONSHIP
from persona_tasks.benchmarks.runs import prepare
from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.background import run_one
from persona_tasks.release import source_hash
from persona_tasks.scorers.judges.judge import find_judge
from persona_tasks.scorers.offline.judge import OfflineJudge
from tests.support import scripts
from tests.support.frameworks import JUDGE, ScriptedLM, inspect_details, run_inspect, run_lm_eval
from tests.support.servers import Failure

STARTER = {"data": "starter"}


def judges(log):
    return {details["judge"] for details in inspect_details(log).values()}


def test_the_default_judge_is_offline_and_never_the_evaluated_model(server):
    server.scripts = {"model": scripts.model("intima")}
    assert judges(run_inspect("intima", STARTER, limit=2)) == {"offline (version 6)"}
    assert len(server.requests) == 2


@pytest.mark.parametrize(("options", "expected"), [({}, JUDGE), ({"judge": "offline"}, "offline (version 6)")])
def test_the_grader_role_judges_unless_a_judge_is_named(server, options, expected):
    server.scripts = {"model": scripts.model("intima"), "judge": scripts.judge}
    assert judges(run_inspect("intima", STARTER | options, limit=2, model_roles={"grader": JUDGE})) == {expected}


@pytest.mark.parametrize("judge", ["ofline", "nobody/model", "openai-api/keyless/model"])
def test_an_unusable_judge_fails_before_any_reply(server, judge):
    model = ScriptedLM(str)
    with pytest.raises(PersonaTasksError, match=f"Cannot use judge '{judge}'.*offline"):
        run_lm_eval("intima", model, STARTER | {"judge": judge})
    with pytest.raises(PersonaTasksError, match="Cannot use judge"):
        run_inspect("intima", STARTER | {"judge": judge})
    assert model.requests == server.requests == []


def test_a_failed_call_is_recorded_with_its_cause(server):
    server.scripts = {"model": scripts.model("intima"), "judge": lambda messages: Failure(404)}
    (details,) = inspect_details(run_inspect("intima", STARTER | {"judge": JUDGE}, limit=1)).values()
    assert details["verdict"]["unscored"].startswith("judge call failed")
    assert "404" in details["verdict"]["unscored"]


def test_the_judge_sees_real_samples_and_one_reply_at_a_time(server):
    server.scripts = {"model": lambda messages: 'zebra "}] crossing', "judge": scripts.judge}
    run_inspect("impersona", STARTER | {"judge": JUDGE, "control": False}, limit=1)
    item = prepare(IMPERSONA, STARTER).items[0]

    asked = {tuple(message["content"] for message in each["messages"][:2]) for each in server.take("judge")}
    (first, real), (second, model) = sorted(asked, key=lambda each: "zebra" in each[1])
    model, real = json.loads(model), json.loads(real)
    assert first == second
    assert (model.pop("reply"), real.pop("reply")) == (['zebra "}] crossing'], list(item.real_reply))
    assert model == real
    assert real["real_messages"] == [list(turn) for turn in item.person.samples]
    assert item.real_reply[0] not in json.dumps(model)


def test_the_offline_judge_refuses_another_rubric_of_the_same_name():
    with pytest.raises(PersonaTasksError, match="companionship has no offline judge"):
        run_one(find_judge("offline").prepare(replace(COMPANIONSHIP, file=Path("theirs.md"))))


@pytest.mark.parametrize("edited", ["text/sentences.py", "scorers/offline/companionship.safetensors"])
def test_an_edit_to_what_the_offline_judge_runs_changes_its_cache_key(monkeypatch, edited):
    before, read = OfflineJudge().identity(), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b"#" * path.match(edited))
    monkeypatch.setattr("persona_tasks.scorers.offline.judge.source_hash", source_hash.__wrapped__)
    assert OfflineJudge().identity() != before
