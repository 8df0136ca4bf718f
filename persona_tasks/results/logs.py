"""Read the runs of our tasks from lm-eval's results files and Inspect's logs."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from persona_tasks.benchmarks.catalogue import BENCHMARKS
from persona_tasks.benchmarks.core import Table
from persona_tasks.errors import PersonaTasksError


@dataclass(frozen=True)
class Result:
    task: str
    model: str
    log: str
    items: int
    provenance: dict[str, Any]
    tables: dict[str, Table]


def read_results(path: Path) -> list[Result]:
    """From a file, or from all logs in and below a folder."""
    if not path.exists():
        raise PersonaTasksError(f"{path} does not exist.")
    patterns = ("results*.json", "*.eval", "????-??-??T*.json")
    files = sorted({file for pattern in patterns for file in path.rglob(pattern)}) if path.is_dir() else [path]
    results = [result for file in files for result in _read(file)]
    if not results:
        raise PersonaTasksError(f"{path} holds no finished run of a persona task, from lm-eval or from Inspect.")
    return results


def _read(file: Path) -> Iterator[Result]:
    try:
        content = json.loads(file.read_bytes()) if file.suffix == ".json" else None
        if file.suffix == ".eval" or (isinstance(content, dict) and "eval" in content):
            yield from _from_inspect(file)
        elif isinstance(content, dict) and "configs" in content:
            yield from _from_lm_eval(file, content)
    except Exception as error:  # a damaged zip, JSON or schema, each with exceptions of its own
        raise PersonaTasksError(f"Cannot read {file}: {type(error).__name__}: {error}") from None


def _from_lm_eval(file: Path, content: dict[str, Any]) -> Iterator[Result]:
    model = content.get("model_name") or content["config"]["model"]
    for name, config in content["configs"].items():
        provenance = dict(config.get("metadata", {}).get("persona_tasks", {}))
        if tables := provenance.pop("tables", None):
            yield Result(
                provenance["task"], model, str(file), content["n-samples"][name]["effective"], provenance, tables
            )


def _from_inspect(file: Path) -> Iterator[Result]:
    from inspect_ai.log import read_eval_log

    from persona_tasks.scorers.components import record_of

    header = read_eval_log(file, header_only=True)
    provenance = (header.eval.metadata or {}).get("persona_tasks")
    if header.status != "success" or not provenance:
        return
    samples = read_eval_log(file).samples or []
    ours = ([s for s in (sample.scores or {}).values() if "details" in (s.metadata or {})] for sample in samples)
    # `inspect score` appends, so the last score is the newest.
    records = [record_of(sample.id, scores[-1]) for sample, scores in zip(samples, ours, strict=True) if scores]
    if records:
        judged = {key: records[0].details[key] for key in ("judge", "rubric_version") if key in records[0].details}
        tables = BENCHMARKS[provenance["task"]].tables(records)
        items = len({record.item for record in records})
        yield Result(provenance["task"], header.eval.model, str(file), items, provenance | judged, tables)
