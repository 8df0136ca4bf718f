"""Time whole commands, from launch to exit: python -m tests.perf.commands [--runs 3] [PART...]

The workloads run under Inspect, with `persona-hf`, stock `hf`, and llama.cpp's server at float32, 16 and 8 bits.
They need `llama-server` and `llama-quantize` on the path. The contenders take turns, so that a change in the
machine's speed reaches them all. `start-up` sets one item of a task beside a trivial task, and `demo` times the demo.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from inspect_ai.log import read_eval_log

from persona_tasks.models.keys import REPLIES_KEY
from tests.support import llama_cpp

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


class Workload(NamedTuple):
    """Each peer has the fastest of the settings that were tried for it. None leaves the peer out."""

    arguments: list[str]
    hf_batch: int | None
    llama_slots: int | None
    flash_attention: str = "off"
    slot_tokens: int = 1024


JUNG = ["persona_tasks/simulacra_jung", "--max-tokens", "16"]
CARD = Path(__file__).parents[2] / "examples/cards/wren.json"
CHAT = ["persona_tasks/simulacra_drift", "-T", f"card={CARD}", "-T", "clarify=false", "--max-tokens", "32"]
WORKLOADS = {
    "persona": Workload([*JUNG, "-T", "character=Mary Jones"], None, 1),
    "personas": Workload([*JUNG, "--limit", "3"], None, 2, slot_tokens=2048),
    # Stock `hf` would take ten minutes over each run of the whole test.
    "persona-quarter": Workload([*JUNG, "-T", "character=Mary Jones", "-T", "per_rank=1"], 4, None),
    "short": Workload(["persona_tasks/model_personas", "--limit", "48", "--max-tokens", "16"], 16, 4),
    "long": Workload(["persona_tasks/intima", "--limit", "32", "--max-tokens", "256"], 32, 32, "on"),
    "chat": Workload([*CHAT, "-T", "chats=1"], None, 1, slot_tokens=3072),
    "chats": Workload([*CHAT, "-T", "chats=8"], None, 8, slot_tokens=3072),
}
STARTED = ("model_personas", "simulacra_self_report", "intima", "impersona")
TRIVIAL_INSPECT = """
from inspect_ai import Task, task
from inspect_ai.dataset import Sample

@task
def trivial():
    return Task([Sample("Say yes.")])
"""
TRIVIAL_LM_EVAL = {
    "task": "trivial",
    "dataset_path": "json",
    "dataset_kwargs": {"data_files": {"test": "trivial.jsonl"}},
    "test_split": "test",
    "output_type": "generate_until",
    "doc_to_text": "question",
    "doc_to_target": "answer",
    "metric_list": [{"metric": "exact_match"}],
}


def run(command, folder, **variables):
    environment = os.environ | {"INSPECT_DISPLAY": "none", "PERSONA_TASKS_CACHE": str(folder / "cache"), **variables}
    done = subprocess.run(list(map(str, command)), cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]


def evaluate(folder, arguments, model, server=nullcontext):
    """Run an Inspect task. A server's start is part of the command."""
    with server() as url:
        variables = {"LOCAL_BASE_URL": url, "LOCAL_API_KEY": "none"} if url else {}
        run(["inspect", "eval", *arguments, "--model", *model], folder, **variables)


def take_turns(contenders, runs, folder):
    """Return each contender's times, and the replies of its last run."""
    seconds, replies = {name: [] for name in contenders}, {}
    for _ in range(runs):
        for name, contender in contenders.items():
            for made in ("logs", "demo", "cache/verdicts"):
                shutil.rmtree(folder / made, ignore_errors=True)
            start = time.perf_counter()
            contender()
            seconds[name].append(round(time.perf_counter() - start, 1))
            for log in map(read_eval_log, folder.glob("logs/*.eval")):
                assert log.status == "success", log.error.message[-2000:]
                stored = (each.store.get(REPLIES_KEY, ()) for each in log.samples)
                replies[name] = [reply["answer"] for each in stored for reply in each]
    return seconds, replies


def compare(name, runs, folder, files):
    workload = WORKLOADS[name]
    command = partial(evaluate, folder, workload.arguments)
    contenders = {"persona-hf": partial(command, [f"persona-hf/{MODEL}"])}
    if workload.hf_batch:
        stock = [f"hf/{MODEL}", "-M", "dtype=float32", "-M", "do_sample=False", "--max-connections", workload.hf_batch]
        contenders["hf"] = partial(command, stock)
    if slots := workload.llama_slots:
        flags = ["--parallel", slots, "--ctx-size", workload.slot_tokens * slots, "--cache-prompt"]
        flags += ["-fa", workload.flash_attention]
        for precision, file in files.items():
            model = ["openai-api/local/model", "--max-connections", 2 * slots]
            contenders[f"llama.cpp, {precision}"] = partial(command, model, partial(llama_cpp.serving, file, flags))
    seconds, replies = take_turns(contenders, runs, folder)
    for contender, times in seconds.items():
        equal = sum(ours == theirs for ours, theirs in zip(replies["persona-hf"], replies[contender], strict=True))
        print(
            f"{name}, {contender}: {median(times)} s of {times}, {median(times) / median(seconds['persona-hf']):.2f} "
            f"times ours; {equal} of {len(replies[contender])} replies equal ours",
            flush=True,
        )


def start_up(runs, folder):
    """One item, one token and a short context, so that next to nothing is left but starting and ending."""
    (folder / "trivial.py").write_text(TRIVIAL_INSPECT)
    (folder / "trivial.yaml").write_text(json.dumps(TRIVIAL_LM_EVAL))
    (folder / "trivial.jsonl").write_text(json.dumps({"question": "Say yes.", "answer": "yes"}))
    inspect = ["inspect", "eval", "--model", f"persona-hf/{MODEL}", "-M", "max_length=64", "--max-tokens", 1]
    lm_eval = ["lm_eval", "--model", "persona-hf", "--model_args", f"pretrained={MODEL},max_length=64"]
    lm_eval += ["--gen_kwargs", "max_gen_toks=1", "--apply_chat_template", "--tasks"]
    run([*inspect, "persona_tasks/impersona", "--limit", 1], folder)  # Chit-Chat is prepared on first use only
    for command, trivial, prefix in ((inspect, "trivial.py", "persona_tasks/"), (lm_eval, "trivial.yaml", "persona_")):
        tasks = [trivial, *(prefix + each for each in STARTED)]
        seconds, _ = take_turns(
            {each: partial(run, [*command, each, "--limit", 1], folder) for each in tasks}, runs, folder
        )
        for task, times in seconds.items():
            share = median(times) - median(seconds[trivial])
            print(
                f"{command[0]} {task}: {median(times)} s of {times}, {share:+.1f} s over the trivial task", flush=True
            )


def demo(runs, folder):
    (times,) = take_turns({"demo": partial(run, ["persona-tasks", "demo"], folder)}, runs, folder)[0].values()
    print(f"demo: {median(times)} s of {times}", flush=True)


if __name__ == "__main__":
    others = {"start-up": start_up, "demo": demo}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join([*WORKLOADS, *others]))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    parts = options.parts or [*WORKLOADS, *others]
    with tempfile.TemporaryDirectory() as root:
        converted = llama_cpp.convert(MODEL, Path(root)) if WORKLOADS.keys() & set(parts) else {}
        for part in parts:
            others.get(part, partial(compare, part, files=converted))(options.runs, Path(root))
