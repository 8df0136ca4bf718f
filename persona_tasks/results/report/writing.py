"""Write the report."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from persona_tasks.core.charts import Chart
from persona_tasks.core.records import Table
from persona_tasks.io.files import write_atomically
from persona_tasks.io.tables import write_table
from persona_tasks.results.comparability import conditions_of
from persona_tasks.results.html import render
from persona_tasks.results.report.charts import draw
from persona_tasks.results.report.replies import replies_of
from persona_tasks.results.runs import Result, headline_checks, headlines, sections
from persona_tasks.runtime.progress import progress


def write_page(results: Sequence[Result], path: Path, show_private: bool) -> None:
    shown = []
    for runs in progress(sections(results), "Drawing"):
        first = next(iter(runs.values()))
        scored = {label: run.figures for label, run in runs.items() if run.tables}
        shown.append(
            {
                "task": first.task,
                "conditions": conditions_of(first.provenance),
                "note": first.benchmark.caveat,
                "headlines": headlines(runs),
                "checks": headline_checks(runs),
                "pictures": _drawn(
                    chart for picture in first.benchmark.pictures if scored for chart in picture(scored)
                ),
                "runs": [_run(label, result, show_private) for label, result in runs.items()],
            }
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, render("report", sections=shown, version=version("persona-tasks")), private=show_private)


def write_tables(results: Sequence[Result], folder: Path, show_private: bool) -> None:
    """A file for each of a task's tables and one for its replies, each with all runs of the task."""
    files: dict[str, Table] = defaultdict(list)
    for label, result in (each for runs in sections(results) for each in runs.items()):
        about = {"run": label, "conditions": conditions_of(result.provenance), "unofficial": ", ".join(result.caveats)}
        for name, table in _tables(result, show_private).items():
            files[f"{result.task}.{name}"] += [about | row for row in table]
        if not isinstance(entries := replies_of(result, show_private), str):
            files[f"{result.task}.replies"] += [
                {**about, "item": each["item"], "prompt": prompt, "reply": reply, **each["values"]}
                | {f"{label}_evidence": words for label, words in evidence.items()}
                for each in entries
                for (prompt, reply), evidence in zip(each["exchanges"], each["evidence"], strict=True)
            ]
    folder.mkdir(parents=True, exist_ok=True)
    for name in filter(files.get, files):
        write_table(folder / f"{name}.csv", files[name], private=show_private)


def _run(label: str, result: Result, show_private: bool) -> dict[str, Any]:
    return {
        "label": label,
        "result": result,
        "log": Path(result.log).name,
        "tables": _tables(result, show_private),
        "pictures": _drawn(result.benchmark.run_pictures(result.figures) if result.tables else ()),
        "replies": replies_of(result, show_private),
    }


def _drawn(charts: Iterable[Chart]) -> list[dict[str, str]]:
    return [{"title": chart.title, "source": draw(chart), "note": chart.note} for chart in charts]


def _tables(result: Result, show_private: bool) -> dict[str, Table]:
    withhold = result.benchmark.is_private(result.provenance["data"]) and not show_private
    hidden = result.benchmark.private_tables if withhold else ()
    return {name: table for name, table in result.checked_tables.items() if table and name not in hidden}
