"""`persona-hf` against lm-eval's stock `hf` backend, side by side, both in float32.

    python -m tests.perf.backends [--short] [jung] [simulacra_self_report] [model_personas]

Each measurement has a process of its own, so that peak memory is its own. The stock backend first runs a sample at
several batch sizes, and then the whole workload at the fastest.
"""

import argparse
import json
import resource
import subprocess
import sys
import time

from tests.support.frameworks import SMALL_MODEL

WORKLOADS = ("jung", "simulacra_self_report", "model_personas")
TARGETS = {"jung": 15, "simulacra_self_report": 4, "model_personas": 1.4}
TRIALS = {
    "jung": (8, (1, 2, 4, 8)),
    "simulacra_self_report": (8, (1, 2, 4, 8)),
    "model_personas": (64, (8, 16, 32, 64)),
}
"""The size of the sample, and the batch sizes tried on it."""


def workload(name, short):
    """Prompts as messages, and the limit on a reply's tokens."""
    from persona_tasks.core.registry import benchmarks
    from tests.support.samples import task_prompts

    if name == "jung":
        return task_prompts("simulacra_jung", "official", character="Mary Jones", per_rank=10), 16
    prompts = task_prompts(name, "official")
    if short and name == "simulacra_self_report":
        personas = [prompt[0] for prompt in prompts[:4]]
        prompts = [prompt for prompt in prompts if prompt[0] in personas]
    elif short:
        prompts = prompts[: 5 * 156]
    return prompts, benchmarks()[name].max_tokens


def measure(name, short, backend, batch_size, sample):
    started = time.perf_counter()
    from lm_eval.api.instance import Instance
    from lm_eval.api.registry import get_model

    from persona_tasks.core.rendering import as_chat
    from tests.support.models import distinct_prefixes

    model = get_model(backend)(pretrained=SMALL_MODEL, dtype="float32", device="cpu", batch_size=batch_size)
    start_up = time.perf_counter() - started

    prompts, max_tokens = workload(name, short)
    texts = [as_chat(prompt, model.apply_chat_template) for prompt in prompts]
    if sample:  # neighbours in length, as the stock backend batches them in a whole run
        middle = (len(texts) - sample) // 2
        texts = sorted(texts, key=lambda text: len(model.tok_encode(text)))[middle : middle + sample]
    settings = {"until": [], "do_sample": False, "max_gen_toks": max_tokens}
    started = time.perf_counter()
    replies = model.generate_until([Instance("generate_until", {}, (text, settings), 0) for text in texts], True)
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

    tokens = [model.tok_encode(text) for text in texts]
    return {
        "start_up": start_up,
        "seconds": seconds,
        "peak_mb": peak,
        "prompt_tokens": sum(map(len, tokens)),
        "distinct": distinct_prefixes(tokens),
        "computed": model.engine.tally.prompt_tokens_computed if backend == "persona-hf" else None,
        "replies": replies,
    }


def in_own_process(*arguments):
    command = [sys.executable, "-m", __spec__.name, "--measure", json.dumps(arguments)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])


def compare(name, short):
    sample, sizes = TRIALS[name]
    trials = {size: round(in_own_process(name, short, "hf", size, sample)["seconds"], 1) for size in sizes}
    best = min(trials, key=trials.get)
    stock, ours = in_own_process(name, short, "hf", best, None), in_own_process(name, short, "persona-hf", 1, None)
    same = sum(first == second for first, second in zip(stock["replies"], ours["replies"], strict=True))
    print(f"{name}: {len(ours['replies'])} prompts, {same} equal replies")
    print(f"  stock seconds on {sample} prompts, by batch size: {trials}")
    for label, run in ((f"hf, batch {best}", stock), ("persona-hf", ours)):
        print(f"  {label}: {run['seconds']:.1f} s, start-up {run['start_up']:.1f} s, peak {run['peak_mb']:.0f} MB")
    print(f"  speed {stock['seconds'] / ours['seconds']:.1f}x (target {TARGETS[name]}x)")
    print(f"  peak memory {ours['peak_mb'] / stock['peak_mb']:.2f}x (target 1.5x)")
    print(
        f"  prompt tokens: {ours['prompt_tokens']} in all, {ours['distinct']} distinct, {ours['computed']} computed: "
        f"{ours['computed'] / ours['distinct']:.2f}x (target 1.2x)",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--short", action="store_true", help="4 characters' self reports and 156 statements only")
    parser.add_argument("--measure", type=json.loads, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(*options.measure)))
    else:
        for each in options.workloads or WORKLOADS:
            compare(each, options.short)
