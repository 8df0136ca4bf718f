"""`accelerate launch` with two CPU processes against one process: pytest tests/perf/two_processes.py"""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import torch

from tests.support.commands import command
from tests.support.frameworks import SMALL_MODEL
from tests.support.training import saved_toy, train, weights

# With --cpu, accelerate starts one process only, unless it has MPI.
LAUNCH = ["accelerate.commands.launch", "--multi_gpu", "--num_processes", 2, "--main_process_ip", "127.0.0.1", "-m"]


def run(*arguments, **variables):
    environment = os.environ | {"ACCELERATE_USE_CPU": "true", "GLOO_SOCKET_IFNAME": "lo", **variables}
    arguments = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(arguments, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-5000:]
    return done


@pytest.mark.parametrize(
    ("tasks", "method"), [("model_personas,intima,simulacra_self_report", "rag"), ("impersona", "hierarchical")]
)
def test_two_processes_give_the_figures_of_one_and_share_their_caches(tmp_path, tasks, method):
    """An odd limit, so that one process has more to do. Each run starts with an empty cache."""
    arguments = ["lm_eval", "--model", "persona-hf", "--model_args", f"pretrained={SMALL_MODEL}", "--limit", 5]
    arguments += ["--tasks", ",".join(f"persona_{each}" for each in tasks.split(",")), "--apply_chat_template"]
    arguments += ["--metadata", json.dumps({"persona_data": "starter", "persona_method": method})]
    arguments += ["--gen_kwargs", "max_gen_toks=16", "--log_samples"]
    found = {}
    for name, launch in (("one", []), ("two", LAUNCH)):
        cache = tmp_path / f"cache-{name}"
        run(*launch, *arguments, "--output_path", tmp_path / name, PERSONA_TASKS_CACHE=str(cache))
        (file,) = (tmp_path / name).rglob("results_*.json")
        command("submit", file, "--out", tmp_path / f"bundle-{name}")
        found[name] = {
            "figures": json.dumps(json.loads(file.read_text())["results"]),
            "records": {each.name: each.read_text() for each in (tmp_path / f"bundle-{name}/records").iterdir()},
            "verdicts": {each.name for each in cache.glob("verdicts/**/*.json") if json.loads(each.read_text())},
        }
        assert found[name]["verdicts"]
        assert list(cache.rglob("*.db"))
        for database in cache.rglob("*.db"):
            with closing(sqlite3.connect(database)) as connection:
                assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        ids = [json.loads(line)["doc_id"] for line in next(file.parent.glob("samples_*")).read_text().splitlines()]
        assert ids == ([0, 2, 4, 1, 3] if launch else [0, 1, 2, 3, 4])
    assert found["two"] == found["one"]


def test_two_processes_learn_what_one_does(sam, tmp_path):
    model, options = saved_toy(tmp_path), ["--examples", "8", "--dropout", "0", "--batch-size", "8", "--epochs", "2"]
    train(sam, model, tmp_path / "one", *options)
    options += ["--learning-rate", 0.01, "--max-length", 96, "--json"]
    done = run(*LAUNCH, "persona_tasks", "train", sam, "--model", model, "--out", tmp_path / "two", *options)
    assert json.loads(done.stdout)["steps"] == 2
    torch.testing.assert_close(weights(tmp_path / "two"), weights(tmp_path / "one"), atol=1e-3, rtol=0)
