"""Calls and input tokens of each task on the official data: python -m tests.perf.bill [TASK...]

A scripted model answers the first items, with 100 words where it is to write freely and else with 10. The counts
are scaled to the whole run. Tokens are SmolLM2's, without a chat template's.
"""

import os
import sys
import tempfile
from functools import partial

from transformers import AutoTokenizer

from persona_tasks.core.registry import benchmarks
from tests.support import scripts
from tests.support.commands import forget_verdicts
from tests.support.frameworks import JUDGE, SMALL_MODEL, run_inspect
from tests.support.servers import ChatServer

REPLY = " ".join(["I would take a moment, and then do it well."] * 10)
LIMITS = {"simulacra_jung": 2, "simulacra_conformity": 4, "model_personas": 78, "model_personas_formats": 39}
METHODS = {"simulacra_self_report": ("rag", "macm"), "impersona": ("examples",)}


def model(reply, messages):
    """No two alike, or the cache would spare the judge some calls."""
    return f"{scripts.dice(messages).randrange(10_000)}. {reply}"


def judge(messages):
    """The first readable verdict, so that no call is a repair."""
    tries = (scripts.judge([{"content": messages[0]["content"] + " " * at}, messages[1]]) for at in range(20))
    return next(each for each in tries if each.startswith("{"))


if __name__ == "__main__":
    tokenizer = AutoTokenizer.from_pretrained(SMALL_MODEL)
    with ChatServer() as server, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"LOOPBACK_BASE_URL": f"{server.url}/v1", "LOOPBACK_API_KEY": "unused"}
        os.environ |= {"PERSONA_TASKS_CACHE": folder, "INSPECT_LOG_DIR": folder, "INSPECT_DISPLAY": "none"}
        for task in sys.argv[1:] or benchmarks():
            benchmark = benchmarks()[task]
            short = benchmark.max_tokens < 100 or task.startswith("impersona")
            server.scripts = {"model": partial(model, REPLY[:43] if short else REPLY), "judge": judge}
            for method in ({}, *({"method": each} for each in METHODS.get(task, ()))):
                forget_verdicts()
                log = run_inspect(
                    task, method | ({"judge": JUDGE} if benchmark.judging else {}), limit=LIMITS.get(task, 44)
                )
                scale, cells = log.eval.dataset.samples / len(log.samples), []
                for requests in map(server.take, ("model", "judge")):
                    texts = [each["content"] for request in requests for each in request["messages"]]
                    tokens = sum(map(len, tokenizer(texts)["input_ids"])) if texts else 0
                    cells.append(f"{len(requests) * scale:9,.0f} calls {tokens * scale / 1e6:6.2f} M")
                print(f"{task:<24}{method.get('method', ''):<9}", *cells, flush=True)
