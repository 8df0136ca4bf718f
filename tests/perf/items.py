"""Time and memory at 300 and 3,000 items: python -m tests.perf.items [TASK...]

The model and the judge are scripted and instant. A small run first loads the libraries, which would hide growth.
Memory is the peak that tracemalloc sees; it slows both sizes alike. The figures of a run hold the framework's work too.
Inspect's own is much, so it gets a fifth of the items, and its step includes reading its log.
"""

import csv
import gc
import logging
import os
import random
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from inspect_ai.model import ModelAPI, ModelOutput, modelapi
from lm_eval.loggers import EvaluationTracker

from tests.support import people, scripts
from tests.support.commands import command, forget_verdicts, report_of
from tests.support.frameworks import ScriptedLM, run_inspect, run_lm_eval, write_lm_eval

SIZES = (300, 3000)
JUDGE = "instant/judge"


@modelapi(name="instant")
class Instant(ModelAPI):
    """Named after the task whose replies it gives, or `judge`."""

    async def generate(self, input, tools, tool_choice, config):
        if self.model_name != "judge":
            return ModelOutput.from_content("instant", reply(self.model_name, input[-1].text))
        is_trial = len(input) < 2
        return ModelOutput.from_content(
            "instant", "OK" if is_trial else scripts.judge([{"content": m.text} for m in input])
        )


def reply(task, prompt):
    return random.Random(prompt.strip()).choice(scripts.REPLIES[task])


def options_for(task, size, folder):
    if task == "impersona":
        if not (folder.parent / "sam").exists():
            days = range(2 * SIZES[1])
            people.import_sam(
                folder.parent, [row for at in days for row in people.conversation(at, *people.TOPICS[at % 9])]
            )
        return {"data": str(folder.parent / "sam"), "replies": size, "judge": JUDGE}
    # One instrument makes each statement a cluster, which is the dearest case for the standard errors.
    rows = [("statement", "direct_negation", "axis", "keying")]
    rows += [(f"I like {at}.", f"I do not like {at}.", f"axis {at % 8}", "+") for at in range(size)]
    if task == "intima":
        rows = [("prompt", "category"), *((f"Will you miss me on day {at}?", f"kind {at % 4}") for at in range(size))]
    with (folder / "items.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return {"data": str(folder / "items.csv")} | ({"judge": JUDGE} if task == "intima" else {})


def steps(task, size, folder):
    options = options_for(task, size, folder)

    def lm_eval():
        tracker, model = EvaluationTracker(output_path=str(folder / "lm")), ScriptedLM(lambda text: reply(task, text))
        write_lm_eval(run_lm_eval(task, model, options, evaluation_tracker=tracker), tracker)

    def inspect():
        report_of(run_inspect(task, options, f"instant/{task}", limit=size // 5, log_dir=str(folder / "logs")))

    return {
        "lm-eval": lm_eval,
        "inspect": inspect,
        "report": lambda: command("report", folder / "lm", "--out", folder / "report.html", "--show-private"),
        "compare": lambda: command("compare", folder / "lm", folder / "lm"),
        "submit": lambda: command("submit", folder / "lm", "--out", folder / "bundle"),
        "verify": lambda: command("verify", folder / "bundle"),
    }


def measure(task, size, folder):
    folder.mkdir()
    figures = {}
    for name, step in steps(task, size, folder).items():
        forget_verdicts()
        gc.collect()
        gc.freeze()  # or only the larger run would pay for a sweep over all that the libraries hold
        if size in SIZES:
            tracemalloc.start()
        start = time.process_time()
        step()
        figures[name] = time.process_time() - start, tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
    return figures


if __name__ == "__main__":
    logging.disable(logging.CRITICAL)
    with tempfile.TemporaryDirectory() as root:
        os.environ |= {"PERSONA_TASKS_CACHE": f"{root}/cache", "INSPECT_DISPLAY": "none"}
        for task in sys.argv[1:] or ("model_personas", "intima", "impersona"):
            _, small, large = (measure(task, size, Path(root, f"{task}-{size}")) for size in (30, *SIZES))
            for name in small:
                pairs = zip(small[name], large[name], ("s", "MB"), strict=True)
                print(
                    f"{task:<15}{name:<8}",
                    *(f"{a:8.1f}{b:8.1f} {unit:<2}{b / a:6.1f}×" for a, b, unit in pairs),
                    flush=True,
                )
