"""Set our processor time for each call to an instant API beside a bare Inspect task's: python -m tests.perf.api_calls

Both send the prompts of `model_personas` to a server in this process. Each command runs at two sizes, and the
difference leaves its start out.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from tests.support.samples import task_prompts
from tests.support.servers import ChatServer

CALLS, CALLS_AN_ITEM, RUNS = (100, 1100), 5, 3
BARE = """
from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.scorer import match

@task
def bare():
    return Task(json_dataset("prompts.jsonl"), scorer=match())
"""


def processor_seconds(task, items, folder):
    command = ["inspect", "eval", task, "--model", "openai-api/loopback/model", "--limit", str(items)]
    _, status, usage = os.wait4(subprocess.Popen([*command, "--display", "none"], cwd=folder).pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime


def milliseconds_a_call(task, calls_an_item, folder, server):
    server.reset()
    server.scripts["model"] = lambda messages: "True"
    few, many = (processor_seconds(task, calls // calls_an_item, folder) for calls in CALLS)
    return round(1000 * (many - few) / (CALLS[1] - CALLS[0]), 1)


if __name__ == "__main__":
    with ChatServer() as server, tempfile.TemporaryDirectory() as name:
        os.environ |= {"LOOPBACK_BASE_URL": f"{server.url}/v1", "LOOPBACK_API_KEY": "unused"}
        rows = ({"input": each[-1].content, "target": "True"} for each in task_prompts("model_personas", "official"))
        Path(name, "prompts.jsonl").write_text("\n".join(map(json.dumps, rows)))
        Path(name, "bare.py").write_text(BARE)
        tasks = {"persona_tasks/model_personas": CALLS_AN_ITEM, "bare.py": 1}
        runs = [[milliseconds_a_call(*each, name, server) for each in tasks.items()] for _ in range(RUNS)]
    ours, bare = zip(*runs, strict=True)
    print(f"ours: {ours} ms a call. Bare: {bare}. Ratio of the medians: {median(ours) / median(bare):.2f}")
