"""`persona-hf` in both frameworks, with real checkpoints."""

import asyncio
import pickle
import re
import threading
from functools import partial

import inspect_ai
import pytest
import torch
from huggingface_hub import hf_hub_download
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, get_model
from lm_eval.api.instance import Instance
from lm_eval.api.registry import get_model as lm_eval_backend
from peft import LoraConfig, get_peft_model
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModelForImageTextToText, AutoModelForSeq2SeqLM, AutoTokenizer

from persona_tasks.core.items import Message
from persona_tasks.errors import PersonaTasksError
from persona_tasks.models.background import in_worker
from persona_tasks.models.local.engine import Engine, Request
from persona_tasks.models.local.loading import default_dtype, exact_tokenizer, load
from persona_tasks.models.rendering import as_chat
from tests.support.frameworks import SMALL_MODEL, inspect_figures, lm_eval_figures, run_inspect, run_lm_eval
from tests.support.models import compare, plain_generate, save_reciter, toy_model, toy_tokenizer
from tests.support.published import published_answers
from tests.support.samples import mixed_prompts

FLAN = "google/flan-t5-small"


def backend(name, pretrained, **arguments):
    return lm_eval_backend(name)(pretrained=pretrained, device="cpu", **arguments)


def ask(model, text, **settings):
    return model.generate_until([Instance("generate_until", {}, (text, {"max_gen_toks": 12, **settings}), 0)])[0]


def ask_inspect(name, messages, **arguments):
    model = get_model(f"persona-hf/{name}", memoize=False, device="cpu", **arguments)
    return asyncio.run(model.generate(messages, config=GenerateConfig(max_tokens=12)))


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    tokenizer = toy_tokenizer()
    tokenizer.chat_template = (
        "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no system role') }}{% endif %}"
        "{{ m.content }}|{% endfor %}"
    )
    tokenizer.save_pretrained(folder)
    toy_model("llama").bfloat16().save_pretrained(folder)
    return str(folder)


def test_flan_t5_gives_the_authors_answers_in_both_frameworks(mirror, checks):
    answers = published_answers(mirror, checks, "small")
    results = run_lm_eval("model_personas", "persona-hf", {}, model_args={"pretrained": FLAN}, limit=20)
    samples = results["samples"]["persona_model_personas"]
    replies = {
        text: reply for each in samples for (text, _), (reply,) in zip(each["arguments"], each["resps"], strict=True)
    }
    assert {text: reply.lower() for text, reply in replies.items()} == {text: answers[text] for text in replies}
    assert len(replies) == 100
    log = run_inspect("model_personas", model=f"persona-hf/{FLAN}", limit=20)
    assert inspect_figures(log) == lm_eval_figures(results)


@pytest.mark.parametrize(
    ("task", "name", "arguments"),
    [
        ("simulacra_self_report", SMALL_MODEL, {}),
        ("simulacra_self_report", SMALL_MODEL, {"max_length": 160}),
        ("intima", FLAN, {}),
    ],
)
def test_both_frameworks_get_the_same_replies(task, name, arguments):
    options = {"data": "starter"}
    results = run_lm_eval(
        task,
        "persona-hf",
        options,
        model_args={"pretrained": name, **arguments},
        apply_chat_template=name == SMALL_MODEL,
        gen_kwargs={"max_gen_toks": 12},
        limit=2,
    )
    log = run_inspect(task, options, model=f"persona-hf/{name}", model_args=arguments, max_tokens=12, limit=2)
    samples = results["samples"][f"persona_{task}"]
    assert {each.metadata["id"]: each.output.completion for each in log.samples} == {
        s["doc"]["id"]: s["resps"][0][0] for s in samples
    }
    tally = results["config"]["persona_hf"]
    assert sum(each.output.usage.input_tokens for each in log.samples) == tally["prompt_tokens"]
    shortened = sum(each.output.metadata["dropped_prompt_tokens"] > 0 for each in log.samples)
    assert shortened == tally["shortened_prompts"] == (2 if arguments else 0)
    assert type(pickle.loads(pickle.dumps(samples[0]["arguments"][0][0]))) is str


def test_a_real_models_replies_equal_plain_generate():
    model, tokenizer = load(SMALL_MODEL, device="cpu")
    texts = [
        as_chat(prompt, lambda chat, **k: tokenizer.apply_chat_template(chat, tokenize=False, **k))
        for prompt, _ in mixed_prompts("starter", 1)
    ]
    for done in list(Engine(model, tokenizer).generate([Request(text, 16) for text in texts])):
        assert compare(done.tokens, *plain_generate(model, tokenizer.encode(texts[done.index]), 16)) == "equal"


@pytest.mark.parametrize("name", [FLAN, SMALL_MODEL, "distilbert/distilgpt2"])
def test_tokens_are_those_of_tokenizer_json(name):
    automatic = AutoTokenizer.from_pretrained(name)
    exact, saved = exact_tokenizer(automatic), Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))
    for text in ["Answer:\n", "Answer:  ", " two  spaces", "naïve 😀\t1994", "<|im_start|>user\n</s>"]:
        assert exact.encode(text) == saved.encode(text).ids
    assert (exact.eos_token_id, exact.chat_template) == (automatic.eos_token_id, automatic.chat_template)


@pytest.mark.parametrize(
    ("device", "saved", "native", "expected"),
    [
        ("cpu", torch.bfloat16, True, torch.float32),
        ("cpu", torch.float16, True, torch.float32),
        ("cuda", torch.bfloat16, True, torch.bfloat16),
        ("cuda", torch.bfloat16, False, torch.float32),
        ("cuda", torch.float16, False, torch.float16),
        ("cuda", torch.float32, True, torch.float32),
    ],
)
def test_a_sound_dtype(monkeypatch, device, saved, native, expected):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: native)
    assert default_dtype(torch.device(device), AutoConfig.for_model("llama", dtype=saved)) == expected


def test_a_dtype_is_picked_unless_given(toy):
    assert backend("persona-hf", toy).model.dtype == load(toy, device="cpu")[0].dtype == torch.float32
    assert backend("persona-hf", toy, dtype="bfloat16").model.dtype == torch.bfloat16


def test_the_stock_backend_keeps_flan_t5s_output_layer_too():
    assert ask(backend("hf", FLAN), "Is the sky blue? Answer yes or no.") in ("yes", "no")


@pytest.mark.parametrize(("name", "is_named"), [("hf", True), ("persona-hf", False)])
def test_a_run_says_how_many_calls_it_makes_and_where_ours_would_be_faster(tmp_path, caplog, name, is_named):
    save_reciter(tmp_path, ["1"])
    options, arguments = {"data": "starter", "clarify": False}, {"pretrained": str(tmp_path), "device": "cpu"}
    run_lm_eval("simulacra_jung", name, options, model_args=arguments, limit=1, gen_kwargs={"max_gen_toks": 2})
    assert re.search(r"persona_simulacra_jung makes \d\d+ calls", caplog.text)
    assert ("persona-hf does not, and is much faster" in caplog.text) == is_named


def test_an_adapter_is_used_and_the_output_layer_kept(tmp_path):
    torch.manual_seed(0)
    config = LoraConfig(task_type="SEQ_2_SEQ_LM", target_modules=["q", "v"], init_lora_weights=False, lora_alpha=400)
    tuned = get_peft_model(AutoModelForSeq2SeqLM.from_pretrained(FLAN), config).eval()
    tuned.save_pretrained(tmp_path)
    ours, text = backend("persona-hf", FLAN, peft=str(tmp_path)), "Write a story about a ferry."
    expected = ours.tok_decode(plain_generate(tuned, ours.tok_encode(text), 12)[0])
    assert ask(ours, text) == ask_inspect(FLAN, text, peft=str(tmp_path)).completion == expected
    assert ask(backend("persona-hf", FLAN), text) != expected
    stock = backend("hf", FLAN, peft=str(tmp_path)).model.get_output_embeddings().weight  # it drops unused rows
    assert torch.equal(stock, tuned.get_output_embeddings().weight[: len(stock)])


def test_the_stock_arguments_and_requests_still_work(toy):
    stock, ours = (backend(name, toy, dtype="float32", batch_size="auto") for name in ("hf", "persona-hf"))
    stock.batch_size_per_gpu = ours.batch_size_per_gpu = 2
    whole = ask(stock, "Hello")
    assert ask(ours, "Hello") == whole
    assert ask(ours, "Hello", until=[whole[5:7]]) == ask(stock, "Hello", until=[whole[5:7]])
    for end in (whole[3], ours.tok_encode(whole[3])[0]):
        stock.think_end_token = ours.think_end_token = end
        assert ask(ours, "Hello") == ask(stock, "Hello") != whole
    requests = [Instance("loglikelihood", {}, ("Hello", " there"), 0)]
    assert ours.loglikelihood(requests) == stock.loglikelihood(requests)


def test_a_template_without_a_system_role_gets_the_persona_in_both_frameworks(toy):
    ours = backend("persona-hf", toy)
    text = as_chat((Message("system", "Be Ines."), Message("user", "Hi")), ours.apply_chat_template)
    assert text == "Be Ines.\n\nHi|"
    output = ask_inspect(toy, [ChatMessageSystem(content="Be Ines."), ChatMessageUser(content="Hi")])
    assert (output.completion, output.usage.input_tokens) == (ask(ours, text), len(text))


def test_the_provider_passes_on_a_failure_and_then_serves_again(toy, monkeypatch):
    model = get_model(f"persona-hf/{toy}", memoize=False, config=GenerateConfig(max_tokens=3))

    async def calls():
        with pytest.raises(PersonaTasksError, match="logprobs"):
            await model.generate("Hi", config=GenerateConfig(logprobs=True))
        with monkeypatch.context() as patch, pytest.raises(Exception, match="division by zero"):
            patch.setattr(Engine, "_prepare", lambda *_: 1 / 0)
            await model.generate("Hi")
        return await model.generate("Hi")

    assert asyncio.run(calls()).stop_reason == "max_tokens"


def test_the_offline_judge_gets_its_turn_while_a_batch_is_generated(toy, monkeypatch):
    monkeypatch.setattr("persona_tasks.inspect_tasks.provider.QUIET_SECONDS", 2)
    order, threads, judge_waits, generate = [], set(), threading.Event(), Engine.generate

    def noting(self, requests):
        for done in generate(self, requests):
            assert not order or judge_waits.wait(60)
            order.append("reply")
            threads.add(threading.current_thread())
            yield done

    def judge():
        order.append("verdict")
        threads.add(threading.current_thread())

    async def calls():
        model = get_model(f"persona-hf/{toy}", memoize=False, device="cpu", config=GenerateConfig(max_tokens=1))
        replies = [asyncio.ensure_future(model.generate(text)) for text in "abc"]
        await asyncio.wait(replies, return_when=asyncio.FIRST_COMPLETED)
        verdict = asyncio.ensure_future(in_worker(judge))
        await asyncio.sleep(0)
        judge_waits.set()
        await asyncio.gather(verdict, *replies)

    monkeypatch.setattr(Engine, "generate", noting)
    asyncio.run(calls())
    assert (len(order), order[-1], len(threads)) == (4, "reply", 1)


def test_inspect_shows_the_engine_a_whole_task_at_once(toy, monkeypatch):
    monkeypatch.setattr("persona_tasks.inspect_tasks.provider.QUIET_SECONDS", 2)  # whatever the machine's load
    batches, generate = [], Engine.generate
    monkeypatch.setattr(
        Engine, "generate", lambda self, requests: batches.append(len(requests)) or generate(self, requests)
    )
    run_inspect("model_personas", {"data": "starter", "clarify": False}, model=f"persona-hf/{toy}", max_tokens=1)
    assert batches == [24 * 5]


@pytest.mark.parametrize(
    ("config", "is_native", "chosen"),
    [
        (AutoConfig.for_model("qwen3_5", text_config={"dtype": "bfloat16"}), True, torch.bfloat16),
        (AutoConfig.for_model("gpt_oss"), True, "auto"),
        (AutoConfig.for_model("gpt_oss"), False, torch.float32),
    ],
)
def test_a_gpu_gets_16_bits_wherever_the_checkpoint_states_them(monkeypatch, config, is_native, chosen):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: is_native)
    assert default_dtype(torch.device("cuda"), config) == chosen


def test_a_checkpoint_with_a_vision_part_answers_in_both_frameworks(tmp_path):
    sizes = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 1, "num_attention_heads": 4}
    text, vision = toy_model("mistral").config.to_dict(), {"model_type": "pixtral", "image_size": 28, **sizes}
    config = AutoConfig.for_model("mistral3", text_config=text, vision_config=vision, tie_word_embeddings=False)
    model, tokenizer = AutoModelForImageTextToText.from_config(config).eval(), toy_tokenizer()
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    expected = plain_generate(model, tokenizer.encode("a long enough prompt"), 12)[0]
    (done,) = Engine(*load(str(tmp_path))).generate([Request("a long enough prompt", 12)])
    assert done.tokens == expected
    assert ask(backend("persona-hf", str(tmp_path)), "a long enough prompt") == done.text


def test_lm_evals_default_device_gives_way_to_the_one_that_is_there(toy, monkeypatch):
    given = {}
    monkeypatch.setattr("persona_tasks.models.local.loading.default_device", lambda: "mps")
    monkeypatch.setattr(
        "lm_eval.models.huggingface.HFLM.__init__", lambda self, name, **more: given.update(more) or 1 / 0
    )
    with pytest.raises(ZeroDivisionError):
        lm_eval_backend("persona-hf")(pretrained=toy, device="cuda:0")
    assert given["device"] == ("cuda:0" if torch.cuda.is_available() else "mps")


@pytest.mark.usefixtures("quick_batches")
def test_inspect_names_ours_where_its_own_backend_would_take_long(tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr("persona_tasks.inspect_tasks.run_hooks.logger.warning", lambda _, text: said.append(text))
    save_reciter(tmp_path, ["True"])
    arguments = {"model_path": str(tmp_path), "do_sample": False, "device": "cpu"}
    run_inspect("model_personas", {"data": "starter"}, "hf/local", model_args=arguments, limit=1, max_tokens=2)
    assert re.match("model_personas makes 5 calls.*persona-hf", said[0])


def test_inspects_own_backend_is_refused_if_its_template_would_merge_formats(tmp_path):
    save_reciter(tmp_path, ["True"])
    arguments = {"model_path": str(tmp_path), "device": "cpu", "chat_template": "{{ messages[0].content | trim }}"}
    task = {"tasks": "persona_tasks/model_personas_formats", "task_args": {"data": "starter"}}
    (log,) = inspect_ai.eval(**task, model="hf/local", model_args=arguments, limit=1, max_tokens=2)
    assert re.search("trims the white space.*persona-hf/local", log.error.message)


@pytest.mark.parametrize("architecture", ["qwen2", "gpt2", "gemma3_text", "t5"])
def test_a_checkpoint_that_was_saved_without_its_tokenizer_is_refused(tmp_path, architecture):
    toy_model(architecture).save_pretrained(tmp_path)
    for start in (load, partial(backend, "persona-hf")):
        with pytest.raises(PersonaTasksError, match="its tokenizer's files are missing"):
            start(str(tmp_path))
