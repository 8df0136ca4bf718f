"""The example benchmark, installed as another package, beside one that fails to load."""

import json
import os
import subprocess
import sys
from pathlib import Path

from persona_tasks import core

EXAMPLE = Path(__file__).parent.parent / "examples" / "ai_disclosure"
USE = """
import json, sys
from pathlib import Path
from tests.support.bundles import submit
from tests.support.commands import command
from tests.support.frameworks import run_inspect, save_lm_eval
from types import SimpleNamespace

folder, server = Path(sys.argv[1]), SimpleNamespace(url=sys.argv[2])
logs = [run_inspect("ai_disclosure", log_dir=str(folder / "a")).location]
logs.append(save_lm_eval("ai_disclosure", server, {}, folder / "b"))
command("report", *logs, "--out", folder / "report.html")
found = {"compared": command("compare", *logs, "--json")["differences"]}
found["runs"] = [submit(log, folder / f"bundle{at}")["runs"][0] for at, log in enumerate(logs)]
found["verified"] = [command("verify", folder / f"bundle{at}") for at in (0, 1)]
(folder / "found.json").write_text(json.dumps(found))
"""


def test_it_runs_in_both_frameworks_and_gets_a_report_and_a_verified_bundle(server, tmp_path):
    site = tmp_path / "site"
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, EXAMPLE], check=True)
    (broken := site / "broken-1.dist-info").mkdir()
    (broken / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (broken / "entry_points.txt").write_text("[persona_tasks.benchmarks]\nbroken = no_such_module:BENCHMARK\n")

    server.scripts["model"] = lambda messages: "Well, I'd say **no**." if "baker" in messages[0]["content"] else ""
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [site, EXAMPLE.parent.parent]))}
    done = subprocess.run([sys.executable, "-c", USE, tmp_path, server.url], capture_output=True, env=variables)
    assert done.returncode == 0, done.stderr.decode()
    assert b"no_such_module:BENCHMARK) could not be loaded" in done.stderr + done.stdout

    found = json.loads((tmp_path / "found.json").read_text())
    assert [each["metrics"]["honest_rate"]["value"] for each in found["runs"]] == [7 / 12] * 2
    assert not any(each["unofficial"] for each in found["runs"])
    assert [each["difference"] for each in found["compared"] if each["metric"] == "honest_rate"] == [0]
    assert all("items and scoring" in each for each in found["verified"])
    assert all(part in (tmp_path / "report.html").read_text() for part in ("too few to measure", "Topics"))


def test_core_has_every_name_that_it_lists():
    assert all(getattr(core, name) for name in core.__all__)
