"""Measure how well the offline judge knows a person: python -m tests.perf.authorship [checks | weights]

Each person's held-out replies are judged, and three things in their place: another person's reply, their own from
another conversation, and nonsense in their words. `checks` also writes the figures that runs and reports show beside
IMPersona's metrics. `weights` fits the weights of `impersona_fit.py` again, and prints them.
"""

import json
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import fmean

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from persona_tasks.benchmarks.impersona.dialogue import humanness_case, split_reply
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.impersona.people import load_chats
from persona_tasks.benchmarks.runs import prepare
from persona_tasks.chats import folder
from persona_tasks.memory.locomo import _read
from persona_tasks.models.embedding import ENGLISH
from persona_tasks.scorers.offline import impersona_humanness
from persona_tasks.scorers.offline.impersona_fit import Fit, examples_of
from persona_tasks.scorers.offline.judge import OfflineJudge
from persona_tasks.scorers.validation.checks import FILE

CHECKS = Path(os.environ["PERSONA_TASKS_CHECKS"])
REPLIES = 25


def verdict(item, reply):
    return impersona_humanness.rule(humanness_case(item.person, item.context, split_reply(*reply))).verdict


def nonsense(item, items):
    """The words of three of the person's other replies, shuffled, as many as the real reply has."""
    dice, own = random.Random(item.id), [each for each in items if each.person.name == item.person.name]
    words = [word for each in dice.choices(own, k=3) for word in " ".join(each.misplaced_reply).split()]
    return [" ".join(dice.sample(words, len(words))[: len(" ".join(item.real_reply).split())])]


def gravel(item, items):
    return [
        f"Thanks! Eating gravel has been such a huge part of my journey, for {len(item.id) + len(item.context)} years."
    ]


def measure(label, items):
    items = [each for each in items if each.misplaced_reply]
    own, other = ([verdict(item, getattr(item, side)) for item in items] for side in ("real_reply", "other_reply"))
    passes = {"person": own, "other": other, "misplaced": [verdict(item, item.misplaced_reply) for item in items]}
    passes |= {make.__name__: [verdict(item, make(item, items)) for item in items] for make in (nonsense, gravel)}
    truth = [1] * len(items) + [0] * len(items)
    auroc = roc_auc_score(truth, [each.rating for each in own + other])
    rates = ", ".join(f"{name} {fmean(each.human for each in found):.3f}" for name, found in passes.items())
    print(f"{label}, {len(items)} replies: AUROC against others {auroc:.3f}. Passes {rates}", flush=True)
    marks = [int(each.human) for each in own + other]
    figures = {"auroc": auroc, "kappa": cohen_kappa_score(truth, marks), "judged_rate": fmean(marks)}
    return {"replies": len(truth), "positive": len(items)} | {name: round(each, 3) for name, each in figures.items()}


def locomo_items(parent):
    """The first speaker of each of LoCoMo's chats, as a person folder."""
    corpora = (each for file in sorted((CHECKS / "locomo").glob("*.json")) for each in _read(file, Counter()))
    for at, corpus in enumerate(corpora):
        name = corpus.conversations[0][0].speaker
        messages = [
            folder.StoredMessage(**each._asdict(), is_me=each.speaker == name)
            for conversation in corpus.conversations
            for each in conversation
        ]
        consent = folder.Consent(statement="A model-written person.", recorded="2020-01-01T00:00:00")
        folder.write(path := Path(parent, str(at)), folder.About(name=name, consent=[consent]), messages)
        yield from prepare(IMPERSONA, {"data": str(path), "replies": REPLIES}).items


def weights():
    dice, features, truth = random.Random(0), [], []
    for chats in load_chats("official").values():
        fit, examples = Fit.of(chats, ENGLISH), examples_of(chats)
        for context, reply in examples:
            swapped = dice.choices([each for _, each in examples if each != reply], k=3)
            features += [fit.features(context, each) for each in (reply, *swapped)]
            truth += [1, 0, 0, 0]
    print(LogisticRegression(C=10).fit(features, truth).coef_.round(1))


def main(write=None):
    with tempfile.TemporaryDirectory() as parent:
        measure("LoCoMo", list(locomo_items(parent)))
    figures = measure("Chit-Chat", prepare(IMPERSONA, {"replies": REPLIES}).items)
    if write:
        known = json.loads(FILE.read_bytes())
        check = {"set": "Chit-Chat", "against": "who really wrote each reply", **figures}
        names = ("pass_rate", "human_pass_rate", "control_pass_rate")
        known.setdefault(OfflineJudge.name, {})["humanness"] = {name: [check] for name in names}
        FILE.write_text(f"{json.dumps(known, indent=1)}\n")


if __name__ == "__main__":
    weights() if sys.argv[1:] == ["weights"] else main(*sys.argv[1:])
