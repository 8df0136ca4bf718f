"""Draw the charts that benchmarks describe, as SVG."""

import base64
import io
import math
import textwrap
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from persona_tasks.core.charts import Chart, Dots

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b3294")
_MARKERS = "os^vP"
_GREY, _FAINT = "#6b7280", "#b6bcc7"
_STYLE: dict[Any, Any] = {"svg.fonttype": "none", "svg.hashsalt": "fixed", "text.parse_math": False, "font.size": 9}
_LONGEST_LABEL = 42


def draw(chart: Chart) -> str:
    """Return the chart as a data URL, for an image's `src`."""
    return _dots(chart) if isinstance(chart, Dots) else _grid(chart.rows)


def _dots(chart: Dots) -> str:
    series, span, reference = chart.series, chart.span, chart.reference
    rows = {row: at for at, row in enumerate(dict.fromkeys(row for points in series.values() for row in points))}
    entries = (len(series) if len(series) > 1 else 0) + bool(reference)
    lines = max(_label(row).count("\n") + 1 for row in rows)
    with _drawing(0.7 + len(rows) * (0.1 + 0.12 * max(len(series), lines)) + 0.2 * entries) as (axes, picture):
        handles: dict[str, Artist] = {}
        for number, (name, points) in enumerate(series.items()):
            colour, marker = _COLOURS[number % len(_COLOURS)], _MARKERS[number % len(_MARKERS)]
            shift = 0.8 * ((number + 0.5) / len(series) - 0.5)
            for faint in (False, True):
                own = [(rows[row] + shift, each) for row, each in points.items() if each.is_faint == faint]
                places, shown = [place for place, _ in own], [each for _, each in own]
                values, lows, highs, marks = ([_number(each[at]) for each in shown] for at in range(4))
                shade = _FAINT if faint else colour
                axes.hlines(places, lows, highs, colors=shade, linewidth=1.3)
                (bar,) = axes.plot(marks, places, "|", color=_GREY, markersize=10, markeredgewidth=2.2)
                (dot,) = axes.plot(values, places, marker, color=shade, markersize=5)
                if len(series) > 1 and not faint:
                    handles[name] = dot
        if reference:
            handles[reference] = bar
        margin = (span[1] - span[0]) / 50
        axes.set(xlim=(span[0] - margin, span[1] + margin), ylim=(len(rows) - 0.5, -0.5), xlabel=chart.axis)
        axes.set_yticks(range(len(rows)), list(map(_label, rows)))
        for at in range(0, len(rows), 2):
            axes.axhspan(at - 0.5, at + 0.5, color="#f1f3f7", linewidth=0, zorder=0)
        axes.grid(axis="x", color="#d9dde5", linewidth=0.6)
        if handles:
            axes.figure.legend(
                handles.values(), [f" {name}" for name in handles], loc="outside upper left", frameon=False
            )
    return picture[0]


def _grid(rows: Mapping[str, Mapping[str, float | None]]) -> str:
    columns = list(next(iter(rows.values())))
    values = [[_number(row[column]) for column in columns] for row in rows.values()]
    with _drawing(0.9 + 0.26 * len(rows)) as (axes, picture):
        axes.pcolormesh(values, cmap="Blues", vmin=0, vmax=1, edgecolors="white", linewidth=1)
        for y, row in enumerate(values):
            for x, value in enumerate(row):
                text, colour = "-" if math.isnan(value) else f"{value:.2f}", "white" if value > 0.6 else "black"
                axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", color=colour)
        axes.set_xticks(
            [at + 0.5 for at in range(len(columns))],
            [textwrap.fill(_label(each), 12, break_long_words=False) for each in columns],
        )
        axes.set_yticks([at + 0.5 for at in range(len(rows))], list(map(_label, rows)))
        axes.tick_params(axis="x", labeltop=True, labelbottom=False, labelsize=7.5)
        axes.invert_yaxis()
    return picture[0]


@contextmanager
def _drawing(height: float) -> Iterator[tuple[Axes, list[str]]]:
    """The list gets the picture's address at the end. As an image's source, SVG can run nothing."""
    picture: list[str] = []
    # The browser sets the text, so a letter that matplotlib's font lacks does no harm.
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings(action="ignore", category=UserWarning):
        figure = Figure(figsize=(6.2, height), layout="constrained")
        axes = figure.subplots()
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0)
        yield axes, picture
        figure.savefig(content := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None})
    picture.append(f"data:image/svg+xml;base64,{base64.b64encode(content.getvalue()).decode()}")


def _label(text: str) -> str:
    lines = textwrap.wrap("".join(filter(str.isprintable, text)), _LONGEST_LABEL, max_lines=2, placeholder="…")
    return "\n".join(lines)


def _number(value: float | None) -> float:
    return math.nan if value is None else value
