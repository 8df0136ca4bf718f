import json

from typer.testing import CliRunner

from persona_tasks.cli import app
from tests.support.commands import command


def submit(log, folder, *options):
    """Gives `submission.json`."""
    command("submit", log, "--out", folder, *options)
    return json.loads((folder / "submission.json").read_text())


def problems(folder):
    done = CliRunner().invoke(app, ["verify", str(folder), "--json"], catch_exceptions=False)
    found = [problem for run in json.loads(done.stdout) for problem in run["problems"]]
    assert done.exit_code == bool(found)
    return "\n".join(found)


def all_text(folder):
    return "\n".join(f"{file.name}\n{file.read_text()}" for file in folder.rglob("*") if file.is_file())
