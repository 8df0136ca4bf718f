"""Describe the pictures of a report. A benchmark says what to draw, and the report draws it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from persona_tasks.core.records import Table

MOST_ROWS = 40


class Point(NamedTuple):
    value: float | None
    low: float | None = None
    high: float | None = None
    reference: float | None = None
    """Drawn as a grey bar on the same line."""
    is_faint: bool = False


@dataclass(frozen=True)
class Dots:
    """A row for each figure, with a dot and an interval for each series."""

    title: str
    series: Mapping[str, Mapping[str, Point]]
    """By the series' name, then by row."""
    axis: str
    span: tuple[float, float]
    reference: str = ""
    """What the grey bars stand for."""
    note: str = ""


@dataclass(frozen=True)
class Grid:
    """Rates from 0 to 1, as shaded cells."""

    title: str
    rows: Mapping[str, Mapping[str, float | None]]
    note: str = ""


Chart = Dots | Grid


@dataclass(frozen=True)
class RunFigures:
    """What a picture can show of one finished run."""

    model: str
    has_adapter: bool
    options: Mapping[str, Any]
    items: int
    headline: tuple[str, ...]
    tables: Mapping[str, Table]
    is_standard: bool
    """The run is official and has the default options, so published figures can stand beside it."""

    @property
    def metrics(self) -> dict[str, dict[str, Any]]:
        return {row["metric"]: row for row in self.tables["metrics"]}

    def point(self, metric: str, reference: float | None = None) -> Point:
        """Return a metric with its 95% interval."""
        row = self.metrics[metric]
        return Point(row["value"], row["low"], row["high"], reference)


Runs = Mapping[str, RunFigures]
"""Runs that can be compared, by their labels."""
Picture = Callable[[Runs], Iterable[Chart]]


def headline_picture(title: str = "Headline metrics", span: tuple[float, float] | None = None) -> Picture:
    """Draw each run's headline metrics. By default the axis runs from 0 to 1, or further if a value lies outside."""

    def draw(runs: Runs) -> Iterator[Chart]:
        series = {label: {name: run.point(name) for name in run.headline} for label, run in runs.items()}
        values = [0, 1, *(each.value or 0 for points in series.values() for each in points.values())]
        yield Dots(title, series, "with 95% interval", span or (min(values), max(values)))

    return draw


def breakdown_picture(title: str, table: str, column: str, span: tuple[float, float]) -> Picture:
    """Draw one column of a breakdown, with its standard error. The table's first column labels the rows."""

    def point(row: Mapping[str, Any]) -> Point:
        value, stderr = row[column], row.get(f"{column}_stderr")
        return Point(value) if stderr is None else Point(value, value - stderr, value + stderr)

    def draw(runs: Runs) -> Iterator[Chart]:
        series = {
            label: {str(next(iter(row.values()))): point(row) for row in run.tables[table][:MOST_ROWS]}
            for label, run in runs.items()
        }
        points = [each for rows in series.values() for each in rows.values()]
        if any(each.value is not None for each in points):
            has_errors = any(each.low is not None for each in points)
            yield Dots(title, series, f"{column}{' ± standard error' * has_errors}", span)

    return draw
