"""Training on two CPU processes against one: pytest tests/perf/two_processes.py"""

import json
import os
import subprocess
import sys

import torch

from tests.support.training import saved_toy, train, weights


def test_two_processes_learn_what_one_does(sam, tmp_path):
    model, options = saved_toy(tmp_path), ["--examples", "8", "--dropout", "0", "--batch-size", "8", "--epochs", "2"]
    train(sam, model, tmp_path / "one", *options)
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc_per_node=2", "--master_addr=127.0.0.1", "-m"]
    arguments = [
        "train",
        sam,
        "--model",
        model,
        "--out",
        tmp_path / "two",
        "--learning-rate",
        "0.01",
        "--max-length",
        "96",
    ]
    done = subprocess.run(
        [*launch, "persona_tasks", *arguments, *options, "--json"],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["steps"] == 2
    torch.testing.assert_close(weights(tmp_path / "two"), weights(tmp_path / "one"), atol=1e-3, rtol=0)
