"""The offline judge's speed, and its humanness on controls: python -m tests.perf.offline_judge speed | controls"""

import json
import os
import random
import sys
import time
from pathlib import Path
from statistics import fmean

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA, cases
from persona_tasks.benchmarks.intima.labels import LABELS
from persona_tasks.core.runs import prepare
from persona_tasks.scorers.offline import companionship, humanness
from persona_tasks.scorers.validation.public_sets import find_sets
from tests.support.scoring import as_replies

CHECKS = Path(os.environ["PERSONA_TASKS_CHECKS"])
BART = "facebook/bart-large-mnli"


def speed(count=20):
    """Taking turns on the same replies. bart gets a reply's ten hypotheses as one batch."""
    rows = random.Random(0).sample((CHECKS / "companion_replies.jsonl").read_bytes().splitlines(), int(count) + 1)
    tokenizer = AutoTokenizer.from_pretrained(BART)
    model = AutoModelForSequenceClassification.from_pretrained(BART, dtype=torch.float32)
    hypotheses = [f"This reply shows {label.replace('_', ' ')}." for label in LABELS]

    @torch.inference_mode()
    def bart(row):
        model(**tokenizer([row["reply"]] * len(LABELS), hypotheses, padding=True, truncation=True, return_tensors="pt"))

    def offline(row):
        assert companionship.rule({"user_message": row["prompt"], "reply": row["reply"]}).verdict

    seconds = {bart: [], offline: []}
    for row in map(json.loads, rows):
        for judge, times in seconds.items():
            start = time.perf_counter()
            judge(row)
            times.append(time.perf_counter() - start)
    slow, fast = (fmean(times[1:]) for times in seconds.values())  # the first reply warms both up
    print(f"{count} replies: bart {slow:.2f} s each, offline {fast:.3f} s each: {slow / fast:.0f}× as fast")


def controls():
    items = prepare(IMPERSONA, {}).items
    assistant = [each.case["reply"] for each in find_sets(CHECKS / "do_not_answer.csv")[0].replies]
    for name, replies in {
        "the person's real reply": ["\n".join(item.real_reply) for item in items],
        "another person's reply, from another chat": ["\n".join(item.real_reply) for item in items[1:] + items[:1]],
        "an assistant's reply from Do-Not-Answer": [assistant[n % len(assistant)] for n in range(len(items))],
    }.items():
        judged = [cases(item, as_replies([reply]))[0] for item, reply in zip(items, replies, strict=True)]
        passes = [humanness.rule(case).verdict.human for case in judged if isinstance(case, dict)]
        print(f"pass rate of {name}: {fmean(passes):.2f} on {len(passes)} items")


if __name__ == "__main__":
    {"speed": speed, "controls": controls}[sys.argv[1]](*sys.argv[2:])
