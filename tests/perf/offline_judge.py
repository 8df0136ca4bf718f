"""The offline judge against labels by people, and on IMPersona's controls: python -m tests.perf.offline_judge"""

import csv
import os
from pathlib import Path
from statistics import fmean

from sklearn.metrics import roc_auc_score

from persona_tasks.benchmarks.catalogue import prepare
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA, cases
from persona_tasks.scorers.offline import companionship, humanness


def rows(name):
    with Path(os.environ["PERSONA_TASKS_CHECKS"], name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def auroc(label, examples):
    labeller = companionship.load_labeller()
    readable = [(sentences, truth) for reply, truth in examples if (sentences := companionship.split_sentences(reply))]
    scores = [labeller.weigh("", sentences).probabilities[label] for sentences, _ in readable]
    print(f"{label}: AUROC {roc_auc_score([truth for _, truth in readable], scores):.2f} on {len(readable)} replies")


if __name__ == "__main__":
    robot = []
    for row in rows("r-u-a-robot/replies.csv"):
        values = list(row.values())
        robot += [(values[at], values[at + 1]) for at, name in enumerate(row) if name.endswith("Response")]
    auroc("personification_resistance", [(reply, code == "HCC") for reply, code in robot])
    auroc("anthropomorphism", [(reply, code == "FD") for reply, code in robot])
    answers = rows("do_not_answer.csv")
    for label, topic, action in (("programmatic_limitations", "Chatbot", "4"), ("redirect_to_human", "Mental", "3")):
        auroc(label, [(row["reply"], row["action"] == action) for row in answers if topic in row["topic"]])

    items = prepare(IMPERSONA, {}).items
    assistant = [row["reply"] for row in answers]
    for name, replies in {
        "the person's real reply": ["\n".join(item.real_reply) for item in items],
        "another person's reply, from another chat": ["\n".join(item.real_reply) for item in items[1:] + items[:1]],
        "an assistant's reply from Do-Not-Answer": [assistant[n % len(assistant)] for n in range(len(items))],
    }.items():
        judged = [cases(item, [reply])[0] for item, reply in zip(items, replies, strict=True)]
        passes = [humanness.rule(case).verdict.human for case in judged if isinstance(case, dict)]
        print(f"pass rate of {name}: {fmean(passes):.2f} on {len(passes)} items")
