"""Run the manual's commands: python -m tests.support.manual [BIN]

Bash expands each block, and the commands that it would have started are then run here, with small limits added. With
BIN, the `bin` folder of an installation, they are that installation's programs and load the real models. It needs the
extra `study` and examples/ai_disclosure. Without BIN they run in this process, on a toy model, which gets the starter
data if there is no mirror. Hosted models are scripted on loopback either way.

Each job starts in an empty folder. The reference pages get a folder with all that the jobs made.
"""

import csv
import io
import json
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from pathlib import Path
from unittest import mock

import httpx
from inspect_ai.log import read_eval_log

from tests.authoring.test_character import writer
from tests.support import scripts
from tests.support.models import toy_model, toy_tokenizer
from tests.support.people import import_sam
from tests.support.servers import Server

ROOT = Path(__file__).parent.parent.parent
FIRST_JOB = ROOT / "docs/jobs/hosted-model.md"
"""It sets the variables that the other pages use."""
JOBS = [FIRST_JOB, ROOT / "README.md", *sorted(set(ROOT.glob("docs/jobs/*.md")) - {FIRST_JOB})]
REFERENCE = sorted(ROOT.glob("docs/*.md"), key=lambda page: (page.name == "chats.md", page))  # that one forgets

_RUN, _LEFT_OUT = ("persona-tasks", "lm_eval", "inspect"), ("make", "pip", "llama-server")
_RECORDERS = "".join(f"{name}() {{ printf '%s\\0' {name} \"$@\"; printf '\\1'; }}\n" for name in _RUN)
_PRELUDE = "set -eua\n" + _RECORDERS + "".join(f"{name}() {{ :; }}\n" for name in _LEFT_OUT)
_STARTER = {"persona_data": "starter"}
_REAL_MODELS = r"HuggingFaceTB/SmolLM2-135M-Instruct|google/flan-t5-small"


def blocks(page):
    """Return each block's language and text, but for those that say they are untested, long or need a network."""
    found = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text())
    return [(language, text) for language, text in found if not text.startswith(("# Untested", "# It "))]


def respond(path, body):
    """Answer as OpenAI's Responses and chat completions APIs do."""
    request = json.loads(body)
    given = request.get("input") or request["messages"]
    messages = [
        {"role": each.get("role"), "content": text if isinstance(text := each["content"], str) else text[0]["text"]}
        for each in ([{"content": given}] if isinstance(given, str) else given)
    ]
    if len(messages) > 1 and messages[1]["content"].startswith("{") and "JSON object" in messages[0]["content"]:
        reply = scripts.quoting_judge(messages)
    else:
        reply = writer(messages) if len(messages) == 2 else "The answer is B, I think."
    message = {"id": "m", "type": "message", "role": "assistant", "status": "completed"}
    answer = {"id": "r", "model": request["model"], "created": 0, "created_at": 0, "status": "completed", "tools": []}
    answer["output"] = [message | {"content": [{"type": "output_text", "text": reply, "annotations": []}]}]
    answer["choices"] = [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": reply}}]
    return 200, json.dumps(answer).encode()


def on_starter_data(command):
    """Return a command that needs no official data. The example benchmark has only its own."""
    if any("data=" in each or "ai_disclosure" in each or "persona_data" in each for each in command):
        return command
    match command:
        case ["lm_eval", *_] if "--metadata" in command:
            at = command.index("--metadata") + 1
            return [*command[:at], json.dumps(json.loads(command[at]) | _STARTER), *command[at + 1 :]]
        case ["lm_eval", *_]:
            return [*command, "--metadata", json.dumps(_STARTER)]
        case ["inspect", "eval", *_] | [_, "run", *_]:
            return [*command, "-T", "data=starter"]
        case [_, "character", "new", *_]:  # it would draw from the published pools
            return [*command, "--from", str(ROOT / "examples/cards/wren.json")]
    return command


def shortened(command, is_quick):
    match command:
        case ["lm_eval", *rest] if is_quick and "persona_*" in rest:
            # Preparing the official data of all tasks takes minutes. The example benchmark has no starter data.
            names = ",".join(f"persona_{each.stem}" for each in ROOT.glob("task_yamls/*.yaml"))
            built_in = [each.replace("persona_*", names) for each in command]
            return shortened([*built_in, "--metadata", json.dumps(_STARTER)], is_quick)
        case ["lm_eval", *_]:
            return [*command, "--limit", "3", "--gen_kwargs", "max_gen_toks=8"]
        case ["inspect", *_] | [_, "run", *_]:
            return [*command, "--limit", "3", "--max-tokens", "16"]
        case [_, "submit", *_] if is_quick:
            return [*command, "--name", "tests/toy"]  # a bundle may not hold the toy's path
        case [_, "train", *_]:
            return [*command, "--examples", "4", "--epochs", "1", "--max-length", "96"]
    return command


class Reader:
    """Someone who follows the manual."""

    def __init__(self, programs, toy, url):
        self._programs, self._toy = programs, toy
        # These hold whatever a page exports, so that nothing leaves this machine.
        self._pinned = {f"{name}_BASE_URL": f"{url}/v1" for name in ("OPENAI", "LOCAL")} | {"INSPECT_DISPLAY": "log"}
        self._variables = dict(os.environ)
        self._url = url

    def follow(self, page):
        output = ""
        for language, text in blocks(page):
            start = time.monotonic()
            text = re.sub(_REAL_MODELS, str(self._toy), text) if self._toy else text
            if language == "sh":
                output = "".join(map(self._run, self._expand(text)))
            elif language == "python":
                output = self._run(["python", "-c", text])
            elif language in ("text", "csv"):
                output += "".join(each.read_text() for each in Path().glob("labelled/*.csv"))
                lacking = [name for name in re.findall(r"\b[a-z]+(?:_[a-z]+)+\b", text) if name not in output]
                assert not lacking, f"{page.name} shows {lacking}, and the command printed:\n{output}"
            print(f"{time.monotonic() - start:5.0f} s  {page.name}: {text[:70]!r}", flush=True)

    def _expand(self, text):
        script = f"{_PRELUDE}{text}\nwait; env -0"
        done = subprocess.run(
            ["bash", "-c", script], env=self._variables, stdout=subprocess.PIPE, text=True, check=True
        )
        *commands, variables = done.stdout.split("\1")
        self._variables = dict(each.split("=", 1) for each in variables.split("\0")[:-1])
        local = (each.replace("https://api.openai.com", self._url) for each in commands)
        return [each.split("\0")[:-1] for each in local]

    def _run(self, command):
        command = shortened(command, is_quick=self._toy is not None)
        if self._toy and not os.environ.get("PERSONA_TASKS_MIRROR"):
            command = on_starter_data(command)
        if command[-2:] == ["--labels", "sheet.csv"]:
            _fill_in(Path("sheet.csv"))
        with mock.patch.dict(os.environ, self._variables | self._pinned):
            if command[1:3] == ["study", "serve"]:
                return _take_part([self._programs / command[0], *command[1:], "--port", "0"])
            status, output = _in_process(command) if self._toy else _installed(self._programs, command)
        assert status in ((0, 1) if "--require" in command else (0,)), f"{command} ended with {status}:\n{output}"
        if command[0] == "inspect":  # it ends with 0 whatever happens
            log = read_eval_log(max(Path().rglob("*.eval"), key=os.path.getmtime), header_only=True)
            assert log.status == "success", f"{command}: {log.error}"
        return output


def _installed(programs, command):
    done = subprocess.run([programs / command[0], *command[1:]], input="y\n", capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def _in_process(command):
    with (
        tempfile.TemporaryFile("w+") as output,
        redirect_stdout(output),
        redirect_stderr(output),
        mock.patch.multiple(sys, argv=command, stdin=io.StringIO("y\n")),
    ):
        try:
            if command[0] == "python":
                Path("block.py").write_text(command[2])
                status = runpy.run_path("block.py") and 0
            else:
                status = entry_points(group="console_scripts")[command[0]].load()()
        except SystemExit as ended:
            status = ended.code
        output.seek(0)
        return status or 0, output.read()


def _take_part(command):
    """Serve a study, agree, give one label if it asks for any, and stop it with Ctrl-C."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().split()[-1]
            httpx.post(f"{link}agree", data={"agreed": "yes"}, timeout=60)
            httpx.post(f"{link}answer", data={"task": 1, "class": "neutral"})
            httpx.get(link).raise_for_status()
        finally:
            server.send_signal(signal.SIGINT)
        return server.stdout.read()


def _fill_in(sheet):
    with sheet.open(newline="", encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    with sheet.open("w", newline="") as file:
        csv.writer(file).writerows([header, *([*row[:-1], "0"] for row in rows)])


def _save_toy(folder):
    tokenizer = toy_tokenizer()
    tokenizer.chat_template = "{% for each in messages %}{{ each.content }}|{% endfor %}"
    tokenizer.save_pretrained(folder)
    toy_model("llama").save_pretrained(folder)
    return folder


def main(programs=None):
    with tempfile.TemporaryDirectory() as name, Server(respond) as server:
        root = Path(name)
        toy = None if programs else _save_toy(root / "toy")
        reader = Reader(Path(programs or Path(sys.executable).parent), toy, server.url)
        import_sam(root)
        for page in JOBS:
            (exports := root / page.stem / "exports").mkdir(parents=True)
            shutil.copy(root / "chats.csv", exports)
            (exports.parent / "examples").symlink_to(ROOT / "examples")
            with chdir(exports.parent):
                reader.follow(page)
            shutil.copytree(
                exports.parent, root / "reference", ignore=shutil.ignore_patterns("examples"), dirs_exist_ok=True
            )
        with chdir(root / "reference"):
            for page in REFERENCE:
                reader.follow(page)


if __name__ == "__main__":
    main(*sys.argv[1:])
