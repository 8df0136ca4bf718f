"""A finished run, whichever framework made it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any, NamedTuple

from persona_tasks.core.benchmark import AnyBenchmark
from persona_tasks.core.charts import RunFigures
from persona_tasks.core.items import Item
from persona_tasks.core.records import Record, Table
from persona_tasks.core.registry import benchmarks
from persona_tasks.core.replies import Reply
from persona_tasks.results.cells import as_cell
from persona_tasks.results.comparability import alike, caveats, changed_options, variation
from persona_tasks.results.setups import Setup
from persona_tasks.scorers.validation.checks import as_lines, checks_of

GROUPED = "by_"
"""How the name of a table starts that a user asked for with `--by`."""


@dataclass(frozen=True)
class Result:
    task: str
    model: str
    setup: Setup
    log: str
    items: int
    provenance: dict[str, Any]
    tables: dict[str, Table]
    """Empty for a run that was not scored."""

    @cached_property
    def benchmark(self) -> AnyBenchmark:
        return benchmarks()[self.task].with_own_rubric(self.provenance["options"].get("rubric"))

    @property
    def label(self) -> str:
        return ", ".join([PurePath(self.setup.model).name, *variation(self.provenance, self.setup)])

    @property
    def metrics(self) -> dict[str, dict[str, Any]]:
        return {row["metric"]: row for row in self.tables.get("metrics", ())}

    @property
    def figures(self) -> RunFigures:
        changed = changed_options(self.provenance).keys() - {"reasoning_tokens"}
        return RunFigures(
            model=self.setup.model,
            has_adapter="peft" in self.setup.arguments,
            options=self.provenance["options"],
            items=self.items,
            headline=self.benchmark.headline,
            tables=self.tables,
            is_standard=not self.caveats and not changed,
        )

    @property
    def checks(self) -> dict[str, str]:
        """For each judged metric, how far the judge was checked: on this run's own replies, if people labelled any."""
        checks = checks_of(self.benchmark, self.provenance.get("judge", "")) if self.tables else {}
        for row in self.tables.get("corrected", ()):
            agreed = row["labelled"] - row["judge_errors"]
            checks[row["metric"]] = f"against people, agrees on {agreed} of {row['labelled']} replies of this run"
        for row in self.tables.get("against_people", ()):
            checks[row["label"]] = f"against people, ICC {as_cell(row['icc'])} on {row['replies']} replies of this run"
        return checks

    @property
    def checked_tables(self) -> dict[str, Table]:
        """The tables, with each judged metric's check beside it."""
        if not (checks := self.checks):
            return self.tables
        metrics = [row | {"checked": checks.get(row["metric"], "")} for row in self.tables["metrics"]]
        return self.tables | {"metrics": metrics}

    @property
    def caveats(self) -> list[str]:
        values = {name: row["value"] for name, row in self.metrics.items()}
        return caveats(self.provenance, self.setup, self.items, values)


def sections(results: Sequence[Result]) -> list[dict[str, Result]]:
    """Runs that can be compared, by labels that tell them apart."""
    order = list(benchmarks())
    found: list[dict[str, Result]] = []
    for runs in alike(sorted(results, key=lambda each: order.index(each.task)), lambda each: each.provenance):
        counts = Counter[str]()
        found.append({})
        for run in runs:
            counts[run.label] += 1
            found[-1][run.label if counts[run.label] == 1 else f"{run.label} ({counts[run.label]})"] = run
    return found


def headlines(runs: Mapping[str, Result]) -> Table:
    """Return a row of headline metrics for each run. A kind of lost reply gets a column if any run has some."""
    kinds = ("cut_off_rate", "failed_rate")
    losses = [name for name in kinds if any(run.metrics.get(name, {}).get("value") for run in runs.values())]
    table: Table = []
    for label, run in runs.items():
        table.append({"run": label, "items": run.items})
        for name in run.benchmark.headline:
            row = run.metrics.get(name, {})
            table[-1] |= {name: row.get("value"), f"{name}_low": row.get("low"), f"{name}_high": row.get("high")}
        table[-1] |= {name: run.metrics.get(name, {}).get("value") for name in ("unscored_rate", *losses)}
    return table


def headline_checks(runs: Mapping[str, Result]) -> list[str]:
    """Return how far the judge was checked on each headline metric. Runs differ if people labelled some of them."""
    lines = {
        label: as_lines({name: check for name, check in run.checks.items() if name in run.benchmark.headline})
        for label, run in runs.items()
        if run.tables
    }
    shared = [line for line in next(iter(lines.values()), []) if all(line in own for own in lines.values())]
    return [*shared, *(f"{label}, {line}" for label, own in lines.items() for line in own if line not in shared)]


class Answered(NamedTuple):
    item: Item
    replies: Sequence[Reply]
    record: Record | None
    raw: Sequence[str] = ()
    """The generated texts, from a log that is older than Reply. The ids in its label sheets were made from these."""


def records_of(answered: Sequence[Answered]) -> list[Record]:
    return [each.record for each in answered if each.record is not None]
