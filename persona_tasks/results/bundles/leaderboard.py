"""A static site from verified bundles. A table holds runs that differ only in the model."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.records import Metric, Table
from persona_tasks.io.files import write_atomically
from persona_tasks.io.tables import write_table
from persona_tasks.results.bundles.layout import SUBMISSION, Submission
from persona_tasks.results.bundles.verifying import Checked, verify
from persona_tasks.results.comparability import alike, conditions_of, variation
from persona_tasks.results.comparison import SIGNIFICANCE, paired
from persona_tasks.results.html import render

_FREE = ("judge", "judge_timeout", "reasoning_tokens", "data")
"""Options in which a table's runs may differ. The judge and the data that they led to are compared apart."""


class Entry(NamedTuple):
    submission: Submission
    checked: Checked


def read_entries(folders: Sequence[Path]) -> list[Entry]:
    """From bundles, or folders of them. A run that comes twice counts once."""
    entries = {}
    for folder in folders:
        for bundle in sorted(file.parent for file in folder.rglob(SUBMISSION)) or [folder]:
            submission, runs = verify(bundle)
            for each in runs:
                if each.problems:
                    raise PersonaTasksError(f"{bundle} fails its check. {each.run.id}: {each.problems[0]}.")
                entries[submission.model, each.run.records_sha256, each.run.command] = Entry(submission, each)
    return sorted(entries.values(), key=lambda each: (each.checked.run.task, each.submission.model.casefold()))


def boards(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    def treatment(entry: Entry) -> object:
        run = entry.checked.run
        return run.agent, {name: value for name, value in run.options.items() if name not in _FREE}

    groups = alike(entries, lambda entry: entry.checked.run.provenance, treatment)
    return sorted(map(_board, groups), key=lambda board: (not board["official"], board["task"], board["conditions"]))


def ranks(metric: Metric, entries: Sequence[Entry]) -> list[str | None]:
    """One more than the number of runs that are clearly better, with "=" where another cannot be told from it."""
    sign = 1 if metric.higher_is_better else -1
    values = {at: value for at, each in enumerate(entries) if (value := _value(each, metric.name)) is not None}
    records = {at: [line.record() for line in entries[at].checked.lines] for at in values}
    pairs = list(combinations(sorted(values, key=lambda at: sign * values[at]), 2))
    beaten, tied = dict.fromkeys(values, 1), set()
    for worse, better in pairs:
        difference = paired(metric, records[worse], records[better]).difference
        if sign * difference.value > 0 and difference.p_value(len(pairs)) < SIGNIFICANCE:
            beaten[worse] += 1
        else:
            tied |= {worse, better}
    return [f"{beaten[at]}{'=' * (at in tied)}" if at in values and pairs else None for at in range(len(entries))]


def write_site(tables: Sequence[dict[str, Any]], folder: Path) -> Path:
    page = render("leaderboard", boards=tables)
    folder.mkdir(parents=True, exist_ok=True)
    write_table(folder / "leaderboard.csv", as_rows(tables), private=False)
    write_atomically(index := folder / "index.html", page)
    return index


def as_rows(tables: Sequence[dict[str, Any]]) -> Table:
    return [
        {"task": board["task"], "conditions": board["conditions"], "model": row["model"], "setup": row["setup"]}
        | {"unofficial": ", ".join(row["unofficial"]), "metric": column["name"], **cell}
        for board in tables
        for row in (*board["official"], *board["unofficial"])
        for column, cell in zip(board["columns"], row["cells"], strict=True)
    ]


def _board(entries: Sequence[Entry]) -> dict[str, Any]:
    first = entries[0].checked.run
    by_name = {metric.name: metric for metric in first.benchmark.metrics}
    metrics = [by_name[name] for name in first.benchmark.headline]
    official = [each for each in entries if not each.checked.unofficial]
    if metrics[0].higher_is_better is not None:
        sign = -1 if metrics[0].higher_is_better else 1
        official.sort(key=lambda each: (1, 0) if (v := _value(each, metrics[0].name)) is None else (0, sign * v))
    places = {each.name: ranks(each, official) for each in metrics if each.higher_is_better is not None}
    columns = [{"name": each.name, "higher_is_better": each.higher_is_better} for each in metrics]
    columns.append({"name": "unscored_rate", "higher_is_better": None})
    shared = [each for each in variation(first.provenance) if not each.startswith(_FREE)]

    def row(entry: Entry, at: int | None) -> dict[str, Any]:
        run = entry.checked.run
        cells = [
            {
                **dict(run.metrics.get(name) or ()),
                "rank": None if at is None or name not in places else places[name][at],
            }
            for name in (str(column["name"]) for column in columns)
        ]
        setup = [each for each in variation(run.provenance, run.setup) if each not in shared]
        about = {"organisation": entry.submission.organisation, "command": run.command}
        return {
            "model": entry.submission.model,
            "setup": ", ".join([run.setup.framework, *setup]),
            "unofficial": entry.checked.unofficial,
            "cells": cells,
            **about,
        }

    return {
        "task": first.task,
        "conditions": "method: " * ("method" in first.options) + ", ".join([*shared, conditions_of(first.provenance)]),
        "note": first.benchmark.caveat,
        "columns": columns,
        "official": [row(each, at) for at, each in enumerate(official)],
        "unofficial": [row(each, None) for each in entries if each.checked.unofficial],
    }


def _value(entry: Entry, metric: str) -> float | None:
    return entry.checked.run.metrics[metric].value
