"""Run the manual's commands as written: python -m tests.perf.manual BIN [PAGE...]

BIN is the `bin` folder of an environment with the wheel installed. Each page runs in a folder of its own, which holds
what the README's commands made and the files that a reader would bring. To keep it short, runs get a small limit and
short replies, training gets a few examples, and servers are stopped. OpenAI's models are scripted, on loopback.
Blocks that are marked untested, or that need a clone, are passed over.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inspect_ai.log import read_eval_log

from persona_tasks.benchmarks.intima.labels import LABELLED_REPLIES
from tests.authoring.test_character import writer
from tests.support import scripts
from tests.support.people import import_sam
from tests.support.servers import Server

ROOT = Path(__file__).parent.parent.parent
PRELUDE = r"""
set -e
trap 'echo "FAILED: $BASH_COMMAND"' ERR
export INSPECT_EVAL_LIMIT=3 INSPECT_EVAL_MAX_TOKENS=24 INSPECT_DISPLAY=none
lm_eval() { command lm_eval "$@" --limit 2 --gen_kwargs max_gen_toks=16; }
accelerate() { GLOO_SOCKET_IFNAME=lo command accelerate "$@" --limit 2; }
persona-tasks() {
    case "$*" in
    train*) command persona-tasks "$@" --examples 4 --epochs 1 --max-length 96 ;;
    run*) command persona-tasks "$@" --limit 3 ;;
    chat*) echo "Hello" | command persona-tasks "$@" ;;
    "study serve"*) "$TAKE_PART" "$@" ;;
    report*sheet.csv) sed -i '2,$s/,""\r$/,"0"\r/' sheet.csv; command persona-tasks "$@" ;;
    *) command persona-tasks "$@" ;;
    esac
}
"""
TAKE_PART = r'''#!{python}
"""Serve, agree, give one label if the study asks for any, and stop with Ctrl-C."""
import signal, subprocess, sys, httpx
with subprocess.Popen(["persona-tasks", *sys.argv[1:]], stdout=subprocess.PIPE, text=True) as server:
    link = server.stdout.readline().split()[-1]
    httpx.post(link + "agree", data={{"agreed": "yes"}}, timeout=30)
    httpx.post(link + "answer", data={{"task": 1, "class": "neutral"}})
    assert httpx.get(link).status_code == 200
    server.send_signal(signal.SIGINT)
'''


def respond(path, body):
    """OpenAI's Responses and chat completions APIs."""
    request = json.loads(body)
    given = request.get("input") or request["messages"]
    messages = [
        {"role": each.get("role"), "content": text if isinstance(text := each["content"], str) else text[0]["text"]}
        for each in ([{"content": given}] if isinstance(given, str) else given)
    ]
    if len(messages) > 1 and messages[1]["content"].startswith("{") and "JSON object" in messages[0]["content"]:
        reply = scripts.judge(messages)
    else:
        reply = writer(messages) if len(messages) == 2 else "B, I think."
    message = {"id": "m", "type": "message", "role": "assistant", "status": "completed"}
    answer = {"id": "r", "model": request["model"], "created": 0, "created_at": 0, "status": "completed", "tools": []}
    answer["output"] = [message | {"content": [{"type": "output_text", "text": reply, "annotations": []}]}]
    answer["choices"] = [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": reply}}]
    return 200, json.dumps(answer).encode()


def furnish(folder, page):
    import_sam(folder)
    (folder / "exports").mkdir()
    (folder / "chats.csv").rename(folder / "exports/chats.csv")
    if "persona-tasks import" in page:
        shutil.rmtree(folder / "sam")
    shutil.copy(LABELLED_REPLIES, folder / "labels.csv")
    for table in re.findall(r"(?s)```csv\n(.*?)```", page):
        (folder / ("personas.csv" if table.startswith("name,") else "mine.csv")).write_text(table)
    if "ipip_neo_120.json" in page:
        shutil.copy(Path(os.environ["PERSONA_TASKS_CHECKS"], "questionnaires/ipip_neo_120.json"), folder)


if __name__ == "__main__":
    pages = [ROOT / "README.md", *(ROOT / "docs" / name for name in sys.argv[2:] or sorted(ROOT.glob("docs/*.md")))]
    with tempfile.TemporaryDirectory() as root, Server(respond) as server:
        (take_part := Path(root, "take_part")).write_text(TAKE_PART.format(python=sys.executable))
        take_part.chmod(0o700)
        environment = os.environ | {"PATH": f"{sys.argv[1]}:/usr/bin:/bin", "TAKE_PART": str(take_part)}
        environment |= {"OPENAI_BASE_URL": f"{server.url}/v1", "OPENAI_API_KEY": "unused", "PYTHONPATH": ""}
        for page in pages:
            text = page.read_text()
            (folder := Path(root, page.stem)).mkdir()
            furnish(folder, text)
            for made in ("logs", "results") if page.stem != "README" else ():
                shutil.copytree(Path(root, "README", made), folder / made)
            for block in re.findall(r"(?s)```sh\n(.*?)```", text):
                if re.search(r"^make |^pip install|# Untested", block):
                    continue
                start = time.monotonic()
                done = subprocess.run(
                    ["bash", "-c", PRELUDE + block], cwd=folder, env=environment, capture_output=True, text=True
                )
                logs = (read_eval_log(each, header_only=True) for each in folder.rglob("*.eval"))
                errors = [log.error.message for log in logs if log.error]  # `inspect eval` ends with 0 all the same
                status = "FAILED" if done.returncode or errors else "ok"
                print(f"{status:<7}{time.monotonic() - start:5.0f} s  {page.name}: {block[:70]!r}", flush=True)
                if status != "ok":
                    print(done.stdout[-500:], done.stderr[-1500:], *errors[:1], flush=True)
