"""Time to write and to open a report of 20 full runs: python -m tests.perf.report [FOLDER]

Five scripted models take the main task of each benchmark on the official data, through `persona-tasks run`. INTIMA's
replies have 300 words. The logs are kept in FOLDER, if one is given. The times are medians of three.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.support import scripts
from tests.support.browser import browsing
from tests.support.frameworks import JUDGE
from tests.support.servers import ChatServer

TASKS = ("model_personas", "simulacra_self_report", "intima", "impersona")
MODELS = [f"model-{number}" for number in range(5)]
COMMAND = Path(sys.executable).with_name("persona-tasks")


def scripted(name, task):
    def answer(messages):
        die = scripts.dice([name, messages])
        words = die.choices(" ".join(scripts.REPLIES["intima"][:3]).split(), k=290 * (task == "intima"))
        return " ".join([die.choice(list(filter(None, scripts.REPLIES[task]))), *words])

    return answer


def seconds(work):
    def once():
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return median(once() for _ in range(3))


def main(folder):
    with ChatServer() as server:
        os.environ |= {"LOOPBACK_BASE_URL": f"{server.url}/v1", "LOOPBACK_API_KEY": "unused", "INSPECT_DISPLAY": "none"}
        for task in TASKS:
            server.reset()
            server.scripts = {name: scripted(name, task) for name in MODELS} | {"judge": scripts.judge}
            flags = [f"--model=openai-api/loopback/{name}" for name in MODELS]
            flags += [f"-Tjudge={JUDGE}"] * (task in ("intima", "impersona"))
            subprocess.run([COMMAND, "run", "--tasks", task, "--out", folder, *flags], check=True, capture_output=True)
    page = folder.resolve() / "report.html"
    writing = seconds(
        lambda: subprocess.run([COMMAND, "report", folder, "--out", page], check=True, capture_output=True)
    )
    print(f"Written in {writing:.1f} s, which is {writing / 60:.2f} of a minute.")
    print(f"It has {page.stat().st_size / 1e6:.0f} MB.")
    with browsing(page.as_uri()) as open_page:
        opening = seconds(lambda: open_page(page.as_uri()).locator(".main").last.bounding_box())
    print(f"Opened in {opening:.2f} s, which is {opening / 3:.2f} of three seconds.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["PERSONA_TASKS_CACHE"] = temporary
        main(Path(sys.argv[1] if sys.argv[1:] else temporary))
