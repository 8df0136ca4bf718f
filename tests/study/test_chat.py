import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.study.plans import PERSON
from tests.support import scripts
from tests.support.browser import HOSTILE
from tests.support.commands import command
from tests.support.frameworks import JUDGE, run_inspect
from tests.support.servers import Failure
from tests.support.studies import ARM, Served, Visitor, exported, new_chat, set_arms, tables_of

BURST = ["ha, not much", "you?"]


@pytest.fixture
def one_judge(server, tmp_path):
    server.scripts["model"] = lambda messages: "<think>Be brief.</think>" + "<|msg|>".join(BURST)
    return new_chat(tmp_path / "study.db", "--judges", 1, "--rounds", 2, "--seconds", 40)


def both_ways(file, play):
    """All that the judge receives when their second round is with the volunteer, and when it is with a model."""
    received = []
    for name, arm in (("person", PERSON), ("model", ARM)):
        with Served(set_arms(shutil.copy(file, file.with_stem(name)), PERSON, arm)) as study:
            volunteer, judge = study.admit()
            judge.say("first round")
            volunteer.say("indeed")
            study.wait(40)
            judge.post("verdict", round=1, rating=4, verdict="human")
            volunteer.post("pause")
            judge.post("start")
            study.wait(10)
            assert "Waiting for your turn" in judge.get().text
            volunteer.post("open")
            play(study, volunteer, judge, arm == PERSON)
            received.append(judge.received)
    return received


def test_a_judge_receives_the_same_bytes_at_the_same_times_from_either_partner(one_judge):
    def play(study, volunteer, judge, is_person):
        judge.get()
        judge.say("what's up?")
        study.wait(1)
        for text in BURST * is_person:
            volunteer.say(text)
        study.wait(20, step=0.25)
        judge.get()
        statuses = [judge.say(text).status_code for text in ("x" * 501, " ")]
        assert (statuses, judge.texts()) == ([422, 422], ["what's up?", *BURST])
        study.wait(19)
        assert judge.say("too late", chat=2).status_code == 409
        assert "who was it?" in judge.get().text
        judge.post("verdict", round=2, rating=9)
        judge.get("leave")

    with_person, with_model = both_ways(one_judge, play)
    assert with_person == with_model
    assert sum('"typing":true' in text for *_, text in with_model) > 10


def test_a_failed_model_and_a_lost_volunteer_look_alike_and_are_counted(server, one_judge):
    server.scripts["model"] = lambda messages: "hi" if "Hello!" in messages[-1]["content"] else Failure(400)

    def play(study, volunteer, judge, is_person):
        judge.say("anyone?")
        study.wait(2, step=2)
        study.wait(25, [judge] if is_person else None, step=1)
        assert judge.state()["stage"] == "debrief"

    with_person, with_model = both_ways(one_judge, play)
    assert with_person == with_model
    voids = [tables_of(one_judge.with_stem(name))["voids"] for name in ("person", "model")]
    assert voids == [
        [{"arm": PERSON, "cause": "volunteer disconnected", "rounds": 1}],
        [{"arm": ARM, "cause": "model failure", "rounds": 1}],
    ]


def test_a_model_is_as_slow_as_the_volunteer_has_been(one_judge):
    with Served(set_arms(one_judge, PERSON, ARM)) as study:
        volunteer, judge = study.admit()
        for number in (1, 2):
            judge.say("what's up?")
            study.wait(20, step=2)
            if number == 1:
                volunteer.say(BURST[0])
            study.wait(20)
            judge.post("verdict", round=number, rating=4, verdict="human")
            judge.post("start")
    late = {row["arm"]: row["median_seconds_late"] for row in tables_of(one_judge)["progress"]}
    assert late[PERSON] > 10
    assert late[ARM] == pytest.approx(late[PERSON] / 2)  # its second message followed on time


@pytest.mark.parametrize(
    ("reply", "present", "cause"),
    [("", None, "model failure"), ("long " * 99, None, "no exchange"), ("hi", [], "judge disconnected")],
)
def test_void_rounds(server, one_judge, reply, present, cause):
    server.scripts["model"] = lambda messages: reply
    with Served(set_arms(one_judge, ARM, ARM)) as study:
        _, judge = study.admit()
        judge.say("hello")
        study.wait(40, present)
        assert "could not be completed" in judge.get().text
    assert tables_of(one_judge)["voids"] == [{"arm": ARM, "cause": cause, "rounds": 1}]


def test_the_model_is_prompted_as_in_evaluation_and_the_export_feeds_a_judge_check(server, sam, tmp_path):
    server.scripts = {"model": lambda messages: "=1+1\n@home", "judge": scripts.judge}
    run_inspect("impersona", {"data": sam, "method": "examples", "judge": JUDGE}, limit=1)
    evaluated = server.take("model")[0]["messages"][0]
    config = ["--config", "openai-api/loopback/model,method=examples,name=examples"]
    file = new_chat(tmp_path / "study.db", *config, "--judges", 1, "--rounds", 1, data=[sam])
    with Served(set_arms(file, "examples")) as study:
        _, judge = study.admit()
        for text in ("-2+3", HOSTILE):
            judge.say(text)
        study.wait(30)
        judge.say("+more")
        study.wait(150, step=10)
        assert HOSTILE not in judge.get().text
        judge.post("verdict", round=1, rating=2, verdict="ai", reasons=["style", "flow"], comment="=cmd|x")
    system, *chat = server.take("model")[-1]["messages"]
    assert system == evaluated
    turns = [f"-2+3<|msg|>{HOSTILE}", "=1+1<|msg|>@home", "+more"]
    assert [re.sub(r"^\[.*?\] ", "", each["content"]) for each in chat] == turns
    assert [row["text"] for row in exported(file, "messages")][:5] == ["'-2+3", HOSTILE, "'=1+1", "'@home", "'+more"]
    (row,) = exported(file, "rounds")
    assert [row[name] for name in ("rating", "human", "style", "knowledge", "comment")] == [*"2010", "'=cmd|x"]

    server.take("judge")
    server.scripts["judge"] = lambda messages: scripts.humanness_verdict(1, "ai")
    command("study", "export", file, "--out", tmp_path / "out")
    (card,) = command("judge", "check", tmp_path / "out/labels.csv", "--judge", JUDGE, "--repeats", 0, "--json")
    case = json.loads(server.take("judge")[0]["messages"][1]["content"])
    assert (card["replies"], card["rubric"], case["whole_conversation"]) == (1, "humanness", True)
    assert (case["conversation"][0]["messages"], case["reply"]) == (["-2+3", HOSTILE], ["=1+1", "@home"])
    with pytest.raises(PersonaTasksError, match="name another folder"):
        command("study", "export", file, "--out", tmp_path / "out")


def test_a_link_opens_only_its_own(server, tmp_path):
    server.scripts["model"] = lambda messages: "hi"
    file = new_chat(tmp_path / "study.db", "--judges", 3, "--rounds", 1, "--at-once", 2)
    with Served(set_arms(file, ARM, PERSON, PERSON)) as study:
        volunteer, first, second = study.admit("volunteer", "judge 1", "judge 2")
        first.say("for the model")
        second.say("for the volunteer")
        token = first.link.split("/")[-2]
        wrong = ["", "state", "docs", "assets/", "assets/..%2Fweb.py", f"{token[:-1]}/", f"{token.upper()}/", "%00/"]
        refusals = [study.client.get(f"{study.url}/{address}") for address in wrong]
        refusals += [study.client.post(f"{study.url}/{'0' * 32}/{action}") for action in ("withdraw", "say", "stop")]
        refusals += [first.post(action) for action in ("stop", "open", "pause", "answer")]
        refusals += [volunteer.post("verdict", round=1, rating=7, verdict="human"), volunteer.say("psst", chat=1)]
        refusals += [first.say("psst", chat=2), study["judge 3"].post("start"), study["judge 3"].get("state")]
        assert {(each.status_code, each.text) for each in refusals} == {(404, refusals[0].text)}
        assert [each.texts() for each in (first, second)] == [["for the model"], ["for the volunteer"]]
        assert (len(volunteer.state()["chats"]), volunteer.texts()) == (1, ["for the volunteer"])
        assert study["judge 3"].post("agree").status_code == 422
        assert study.client.get(first.link[:-1], follow_redirects=True).status_code == 200


def test_messages_past_the_limits_are_refused_and_a_repeat_is_kept_once(one_judge):
    with Served(set_arms(one_judge, PERSON, PERSON)) as study:
        volunteer, judge = study.admit()
        assert "wait for the judge" in volunteer.say("me first").text
        assert "501 characters long, and the limit is 500" in judge.say("é" * 501).text
        assert judge.say("x" * 100_000).status_code == 413
        assert [judge.say(text, key=text).status_code for text in "aabcdef"] == [200] * 6 + [429]
        assert "5 messages in 5 seconds" in judge.say("g").text
        assert [volunteer.say(text).status_code for text in "12345"] == [200] * 5
        study.wait(5)
        assert "5 in a row" in volunteer.say("6").text
        judge.say("\u202ef\x00\r\n!")
        assert volunteer.texts() == [*"abcde12345", "f !"]


def test_withdrawal_deletes_from_the_disk_and_everyone_is_still_told(server, sam, tmp_path):
    server.scripts["model"] = lambda messages: "hi"
    options = ["--judges", 2, "--rounds", 1, "--seconds", 30]
    file = set_arms(new_chat(tmp_path / "study.db", *options, data=[sam]), ARM, ARM)
    with Served(file) as study:
        volunteer, first, second = study.admit()
        for judge, text in ((first, "FIRST"), (second, "SECOND")):
            judge.say(text)
            study.wait(30, step=3)
            judge.post("verdict", round=1, rating=3, verdict="ai", comment=text)
        assert file.read_bytes().count(b"FIRST") == 2
        assert "<strong>a model</strong>" in first.post("withdraw").text
        assert (first.get().status_code, b"FIRST" in file.read_bytes()) == (404, False)
        assert tables_of(file)["arms"][0]["rounds"] == 1
        volunteer.post("withdraw")
        assert not re.search(rb"SECOND|Sam\b|/sam", file.read_bytes())
    found = command("study", "results", file, "--json")
    assert (found["withdrawn"], found["stopped"], found["tables"]["arms"][0]["rounds"]) == (2, True, 0)
    server.scripts.clear()
    with Served(file) as study:
        assert "<strong>a model</strong>" in study["judge 2"].get().text


def test_the_volunteer_stops_the_study_and_a_judge_can_leave_early(server, tmp_path):
    server.scripts["model"] = lambda messages: "hi"
    with Served(set_arms(new_chat(tmp_path / "study.db", "--judges", 3, "--rounds", 1), ARM, ARM, ARM)) as study:
        volunteer, *judges = study.admit()
        judges[2].post("finish")
        assert [each.state()["stage"] for each in judges] == ["chat", "waiting", "debrief"]
        volunteer.post("stop")
        volunteer.post("open")
        assert [each.state()["stage"] for each in (volunteer, *judges)] == ["stopped", *["debrief"] * 3]
    assert tables_of(study.file)["voids"] == [{"arm": ARM, "cause": "study stopped", "rounds": 1}]


def test_without_the_person_folder_people_can_still_withdraw_and_nothing_is_lost(server, sam, tmp_path):
    server.scripts["model"] = lambda messages: "hi"
    options = ["--judges", 1, "--rounds", 2, "--seconds", 30]
    with Served(set_arms(new_chat(tmp_path / "study.db", *options, data=[sam]), ARM, ARM)) as study:
        _, judge = study.admit()
        judge.say("hello")
        study.wait(30, step=3)
        judge.post("verdict", round=1, rating=3, verdict="ai")
    shutil.rmtree(sam)
    assert [row["text"] for row in exported(study.file, "messages")] == ["hello", "hi"]
    with Served(study.file, closed=True) as study:
        assert "has closed the study" in study["volunteer"].post("open").text
        study["judge 1"].post("start")
        assert study["judge 1"].state()["stage"] == "waiting"
        assert "Your data is deleted" in study["judge 1"].post("withdraw").text


def test_fifty_chats_at_once_lose_and_cross_nothing(server, tmp_path):
    server.scripts["model"] = lambda messages: "re " + messages[-1]["content"].partition("] ")[2]
    file = new_chat(tmp_path / "study.db", "--judges", 50, "--rounds", 1, "--at-once", 50, "--typing-speed", 100)
    with Served(file) as study, ThreadPoolExecutor(50) as pool:
        volunteer, *judges = study.admit()
        expected = [[] for _ in judges]
        for turn in range(2):
            said = [f"{at}.{turn}" for at in range(50)]
            assert {each.status_code for each in pool.map(Visitor.say, judges, said, [1] * 50)} == {200}
            chats = volunteer.state()["chats"]
            assert len(chats) == 25
            answers = [(f"re {each['messages'][-1]['text']}", each["chat"], f"k{turn}") for each in chats]
            list(pool.map(volunteer.say, *zip(*answers, strict=True)))
            study.wait(24, step=8)
            expected = [[*own, text, f"re {text}"] for own, text in zip(expected, said, strict=True)]
        assert list(pool.map(Visitor.texts, judges)) == expected
    assert [row["text"] for row in exported(file, "messages")] == [text for own in expected for text in own]


def test_all_that_was_acknowledged_survives_kill_9(server, tmp_path):
    server.scripts["model"] = lambda messages: "hi"
    file = set_arms(new_chat(tmp_path / "study.db", "--judges", 2, "--rounds", 1, "--seconds", 30), ARM, PERSON)
    with Served(file) as study:
        _, judge = study.admit("volunteer", "judge 1")
        judge.say("earlier")
        study.wait(30, step=3)

    arguments = [sys.executable, "-m", "persona_tasks", "study", "serve", file, "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as child, httpx.Client() as client:
        try:
            links = [child.stdout.readline().split()[-1] for _ in range(3)]
            assert links[0].startswith("http://127.0.0.1:")
            volunteer, first, second = (Visitor(client, link) for link in links)
            volunteer.post("open")
            with pytest.raises(PersonaTasksError, match="being served already"):
                command("study", "serve", file, "--port", 0)
            second.post("agree", agreed="yes")
            second.post("start")
            volunteer.get()
            assert [second.say("one").status_code, volunteer.say("two").status_code] == [200, 200]
            assert first.post("verdict", round=1, rating=6, verdict="human").status_code == 303
        finally:
            child.kill()

    with Served(file) as study:
        assert [study[name].state()["stage"] for name in ("judge 1", "judge 2")] == ["debrief", "debrief"]
    assert [row["text"] for row in exported(file, "messages")] == ["earlier", "hi", "one", "two"]
    assert [(row["rating"], row["cause"]) for row in exported(file, "rounds")] == [("6", ""), ("", "server restarted")]
