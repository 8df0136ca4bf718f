import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", re.sub(r"(?s)```.*?```", "", page.read_text()))
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_measurements_exist(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), (file, anchor)
    for module in re.findall(r"python -m (tests[\w.]+)", page.read_text()):
        assert (ROOT / f"{module.replace('.', '/')}.py").is_file(), module


def test_hosted_models_are_named_on_one_page():
    assert [page.name for page in PAGES if re.search(r"gpt-\d|claude-|gemini-", page.read_text())] == [
        "hosted-model.md"
    ]


@pytest.mark.slow
def test_the_commands_run(tmp_path):
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", *install, ROOT / "examples/ai_disclosure"], check=True)
    variables = {name: value for name, value in os.environ.items() if name != "INSPECT_LOG_DIR"}
    variables["PYTHONPATH"] = os.pathsep.join(map(str, [tmp_path, ROOT]))
    done = subprocess.run([sys.executable, "-m", "tests.support.manual"], env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-1000:] + done.stderr[-5000:]
    assert all(f" {page.name}: " in done.stdout for page in PAGES if "```sh\npersona-tasks" in page.read_text())
