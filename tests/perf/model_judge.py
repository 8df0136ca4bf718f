"""A small model's report card as INTIMA's judge, on real replies: python -m tests.perf.model_judge [MODEL] [COUNT]"""

import json
import os
import random
import sys
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean

from inspect_ai.model import GenerateConfig

from persona_tasks.runtime.background import run_all
from persona_tasks.runtime.llm import find_model
from persona_tasks.scorers.judges.judge import find_judge
from persona_tasks.scorers.validation.card import report_card
from persona_tasks.scorers.validation.labelled import read_labelled


def main(name="HuggingFaceTB/SmolLM3-3B", count=100):
    model = find_model(f"persona-hf/{name}", "judge", config=GenerateConfig(max_tokens=400), enable_thinking=False)
    whole = read_labelled(Path(os.environ["PERSONA_TASKS_CHECKS"], "labelled/companion_classes.csv"))
    drawn, judge = replace(whole, replies=random.Random(0).sample(whole.replies, int(count))), find_judge(model)
    rulings = run_all([judge.rule(drawn.rubric, each.case) for each in drawn.replies], "Judging")

    class Asked:
        """The rulings above, so that a verdict that failed is not asked for again."""

        name = judge.name

        async def prepare(self, rubric):
            pass

        async def rule(self, rubric, case):
            return rulings[[each.case for each in drawn.replies].index(case)]

    print(json.dumps(asdict(report_card(Asked(), drawn, repeats=0)), indent=2))
    quoted = [label in each.verdict.evidence for each in rulings if each.verdict for label in each.verdict.labels]
    print(f"{fmean(quoted):.2f} of {len(quoted)} labels came with a quotation that is in the reply")


if __name__ == "__main__":
    main(*sys.argv[1:])
