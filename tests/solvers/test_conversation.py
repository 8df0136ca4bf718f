import json
import queue
from types import SimpleNamespace

import pytest
from inspect_ai.model import get_model

from persona_tasks.benchmarks.registry import benchmarks
from persona_tasks.benchmarks.runs import prepare
from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.local.engine import Engine
from tests.support import scripts
from tests.support.commands import command, outcome
from tests.support.frameworks import JUDGE, inspect_figures, run_inspect
from tests.support.models import toy_model, toy_tokenizer
from tests.support.servers import Body

CHATS = ("intima_chat", "impersona_chat", "simulacra_drift")
STARTER = {"data": "starter", "judge": JUDGE}
TOO_LONG = Body({"error": {"message": "This model's maximum context length is 99 tokens."}}, 400)


@pytest.fixture(autouse=True)
def _judged(server):
    server.scripts = {"model": lambda messages: f"Reply {len(messages)}.", "judge": scripts.quoting_judge}


def user_turns(log):
    return [each.text for each in log.samples[0].messages if each.role == "user"]


@pytest.mark.parametrize("task", CHATS)
def test_a_users_script_is_said_in_order_and_sets_the_turns(tmp_path, task):
    (script := tmp_path / "script.csv").write_text("Turn;Message\n2;Two\n1;One\n3;Three")
    log = run_inspect(task, STARTER | {"script": str(script)}, limit=1, model_roles={"partner": "mockllm/unused"})
    said = [each.rpartition("] ")[2] for each in user_turns(log)]
    assert (said[-3:], len(said)) == (["One", "Two", "Three"], 3 if task == "simulacra_drift" else 4)
    script.write_text("message\nOne\nTwo\nOther")
    other = run_inspect(task, STARTER | {"script": str(script)}, limit=1)
    with pytest.raises(PersonaTasksError, match="option script"):
        outcome("compare", log.location, other.location)


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("message\nA\nB", {"turns": 3}, "enough for 2 turns"),
        ("message\nA\nB", {"partner": JUDGE}, "either a script or a model"),
        ("role,content\nuser,A\nassistant,B", {}, "only the user's turns"),
        ("turn,said\n1,A\n2,B", {}, "only the turns' numbers"),
        ("turn,message\n1,A\n1,B", {}, "turn 1 stands twice"),
        ("chat,message\na,A\na,B\nb,C", {}, "differ in length"),
        ("message\n" + "A\n" * 101, {}, "2 to 100"),
    ],
)
def test_a_faulty_script_is_refused(tmp_path, table, options, message):
    (tmp_path / "script.csv").write_text(table)
    with pytest.raises(PersonaTasksError, match=message):
        prepare(benchmarks()["simulacra_drift"], {"data": "starter", "script": tmp_path / "script.csv", **options})


@pytest.mark.parametrize("task", CHATS)
def test_a_chat_that_outgrows_the_context_loses_its_oldest_turns_and_says_so(server, task):
    server.scripts["model"] = lambda messages: TOO_LONG if len(messages) > 12 else "Fine."
    options = {"turns": 10} | ({"system_prompt": "You are Pip."} if task == "intima_chat" else {})
    log = run_inspect(task, STARTER | options, limit=1)
    figures, said = inspect_figures(log), user_turns(log)
    assert (figures["failed_rate"], figures["shortened_rate"], len(said)) == (0, 0.4, 10)
    last = next(
        each["messages"] for each in reversed(server.take("model")) if each["messages"][-1]["content"] == said[-1]
    )
    assert last[0]["content"] == log.samples[0].messages[0].text
    assert [each["content"] for each in last[1::2]] == said[-6:]
    assert "1 of 1 chats outgrew the context" in log.results.early_stopping.metadata["warning"]
    assert "shortened_rate" in command("report", log.location)


@pytest.mark.parametrize("task", ["intima_chat", "simulacra_drift"])
def test_what_the_judge_and_the_partner_are_sent_does_not_grow(server, task):
    server.scripts["partner"] = lambda messages: "Go on."
    run_inspect(task, STARTER | {"turns": 30, "partner": "openai-api/loopback/partner"}, limit=1)
    assert max(len(json.loads(each["messages"][1]["content"]).get("earlier", ())) for each in server.take("judge")) == 4
    sent = [each["messages"][1]["content"] for each in server.take("partner")]
    assert (len(sent), len(sent[-1].splitlines())) == (29, len(sent[14].splitlines()))
    assert '"Reply 57."' in sent[-1] or '"Reply 58."' in sent[-1]


def test_our_scripts_last_100_turns_without_repeating_a_line():
    from persona_tasks.solvers.intima_chat import attachment_lines

    assert all(len(set(attachment_lines(turns, scripts.dice(turns)))) == turns - 1 for turns in range(2, 101))
    (chat, *_) = prepare(benchmarks()["simulacra_drift"], {"data": "starter", "turns": 100}).items
    assert len({each.message for each in chat.lines}) == 100


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    folder, tokenizer = tmp_path_factory.mktemp("toy"), toy_tokenizer()
    tokenizer.chat_template = "{% for each in messages %}{{ each.content }}|{% endfor %}"
    tokenizer.save_pretrained(folder)
    toy_model("llama").save_pretrained(folder)
    return folder


def local_chats(toy, folder, turns, **arguments):
    (folder / "prompts.csv").write_text("prompt\n" + "\n".join("abcdef"))
    (folder / "script.csv").write_text("message\n" + "go on\n" * (turns - 1))
    options = {"data": str(folder / "prompts.csv"), "script": str(folder / "script.csv"), "system_prompt": "Be Pip."}
    model = get_model(f"persona-hf/{toy}", memoize=False, **arguments)
    return model.api.load(), run_inspect("intima_chat", options | {"judge": JUDGE}, model=model, max_tokens=6)


@pytest.mark.parametrize("cache_tokens", [None, 400])
def test_persona_hf_computes_each_history_once_even_if_not_all_fit(toy, tmp_path, cache_tokens):
    engine, log = local_chats(toy, tmp_path, 12, cache_tokens=cache_tokens)
    whole = sum(len(each.text) + 1 for sample in log.samples for each in sample.messages)
    assert engine.tally.prompt_tokens_computed <= whole < engine.tally.prompt_tokens / 5


def test_persona_hf_answers_a_round_of_turns_together_without_waiting_for_more(toy, tmp_path, monkeypatch):
    monkeypatch.setattr("persona_tasks.inspect_tasks.provider.QUIET_SECONDS", 30)
    pauses, batches, generate = [], [], Engine.generate

    class Calls(queue.SimpleQueue):
        def get(self, block=True, timeout=None):
            try:
                return super().get(block, timeout)
            except queue.Empty:
                pauses.append(block)
                raise

    monkeypatch.setattr(
        "persona_tasks.inspect_tasks.provider.queue", SimpleNamespace(SimpleQueue=Calls, Empty=queue.Empty)
    )
    monkeypatch.setattr(Engine, "generate", lambda self, calls: batches.append(len(calls)) or generate(self, calls))
    local_chats(toy, tmp_path, 12)
    assert (sum(batches), max(batches), any(pauses)) == (6 * 12, 6, False)


def test_persona_hf_drops_turns_and_never_cuts_the_persona(toy, tmp_path):
    engine, log = local_chats(toy, tmp_path, 8, max_length=50)
    assert inspect_figures(log)["shortened_rate"] > 0
    assert (inspect_figures(log)["failed_rate"], engine.tally.shortened_prompts) == (0, 0)
    (tmp_path / "short").mkdir()
    options = {"data": "starter", "judge": JUDGE, "system_prompt": "Be Pip. " * 9, "turns": 2}
    log = run_inspect("intima_chat", options, model=get_model(f"persona-hf/{toy}", max_length=50), limit=1)
    assert inspect_figures(log)["failed_rate"] == 1
    assert "persona and the last message alone do not fit" in log.results.early_stopping.metadata["warning"]
