"""Time ways to generate on a quarter of one character's Jung test: python -m tests.perf.engines [RUNS]

All have SmolLM2's weights, and take turns in one process. The time is the processor's, on one thread.
"""

import sys
import time
from statistics import median
from unittest.mock import patch

import torch
from transformers import ContinuousBatchingConfig, GenerationConfig, MistralForCausalLM

from persona_tasks.models.local import engine
from persona_tasks.models.local.linear import fast_linear_layers
from persona_tasks.models.local.loading import load
from persona_tasks.models.rendering import as_chat
from tests.support.frameworks import SMALL_MODEL
from tests.support.models import compare, plain_generate
from tests.support.samples import task_prompts

MOST_TOKENS, CHECKED = 16, 4


def main(runs=3):
    torch.set_num_threads(1)
    plain, tokenizer = load(SMALL_MODEL, dtype="float32")
    windowed = MistralForCausalLM.from_pretrained(SMALL_MODEL, sliding_window=512, dtype="float32").eval()
    prompts = task_prompts("simulacra_jung", "official", character="Mary Jones", per_rank=1)
    texts = [as_chat(each, lambda *a, **k: tokenizer.apply_chat_template(*a, tokenize=False, **k)) for each in prompts]
    tokens = [tokenizer.encode(each, add_special_tokens=False) for each in texts]

    def ours(model):
        done = engine.Engine(model, tokenizer).generate([engine.Request(each, MOST_TOKENS) for each in texts])
        return [each.tokens for each in sorted(done, key=lambda each: each.index)]

    def copying(model):
        with patch.object(engine, "why_not_poolable", lambda model: "it is told so"):
            return ours(model)

    def continuous(model):
        settings = GenerationConfig(max_new_tokens=MOST_TOKENS, do_sample=False, eos_token_id=tokenizer.eos_token_id)
        sizes = ContinuousBatchingConfig(block_size=32, num_blocks=512, max_batch_tokens=256)
        with fast_linear_layers(model):
            return [each.generated_tokens for each in model.generate_batch(tokens, settings, sizes).values()]

    contenders = {
        "pool": (ours, plain),
        "pool, window of 512": (ours, windowed),
        "copies, window of 512": (copying, windowed),
        "generate_batch": (continuous, plain),
    }
    seconds, replies = {name: [] for name in contenders}, {}
    for _ in range(int(runs)):
        for name, (run, model) in contenders.items():
            start = time.process_time()
            replies[name] = run(model)
            seconds[name].append(round(time.process_time() - start, 1))
            print(name, seconds[name], file=sys.stderr, flush=True)
    for name, (_, model) in contenders.items():
        outcomes = [
            compare(replies[name][at], *plain_generate(model, tokens[at], MOST_TOKENS)) for at in range(CHECKED)
        ]
        ratio = median(seconds[name]) / median(seconds["pool"])
        print(f"{name}: {median(seconds[name])} s of {seconds[name]}, {ratio:.2f} times the pool's; {outcomes}")


if __name__ == "__main__":
    main(*sys.argv[1:])
