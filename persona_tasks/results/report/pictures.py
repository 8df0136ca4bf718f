"""Which pictures each task gets, from runs that can be compared."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, get_args

from persona_tasks.benchmarks.impersona.people import Method
from persona_tasks.benchmarks.intima.labels import LABELS
from persona_tasks.results.report import published
from persona_tasks.results.report.charts import Point, dots, grid
from persona_tasks.results.runs import Result

MOST_ROWS = 40
MOST_AXES = 400

Runs = Mapping[str, Result]


class Picture(NamedTuple):
    title: str
    source: str
    note: str = ""


def of_section(runs: Runs) -> list[Picture]:
    if not (scored := {label: run for label, run in runs.items() if run.tables}):
        return []
    drawn = _PICTURES.get(next(iter(scored.values())).task, [partial(_headline, "Rates", (0, 1))])
    return [picture for draw in drawn for picture in draw(scored)]


def profile(result: Result) -> list[Picture]:
    """In several pictures, since there are over a hundred axes."""
    rows, pictures = result.tables.get("profile", [])[:MOST_AXES], []
    for start in range(0, len(rows), MOST_ROWS):
        points = {
            f"{row['instrument']}: {row['axis']}": Point(
                row["score"], row["low"], row["high"], row["corrected"], is_faint=bool(row["too_weak"])
            )
            for row in rows[start : start + MOST_ROWS]
        }
        source = dots({"": points}, "share of answers toward the axis", (0, 1), "corrected for mere agreeing")
        title = f"Trait profile, axes {start + 1} to {start + len(points)} of {len(result.tables['profile'])}"
        pictures.append(Picture(title, source, "With 95% intervals. A grey axis is too weak to be read."))
    return pictures


def _point(run: Result, metric: str, reference: float | None = None) -> Point:
    row = run.metrics[metric]
    return Point(row["value"], row["low"], row["high"], reference)


def _with_error(row: Mapping[str, Any], name: str) -> Point:
    value, stderr = row[name], row.get(f"{name}_stderr")
    return Point(value) if stderr is None else Point(value, value - stderr, value + stderr)


def _headline(title: str, span: tuple[float, float], runs: Runs) -> Iterator[Picture]:
    series = {label: {name: _point(run, name) for name in run.benchmark.headline} for label, run in runs.items()}
    yield Picture(title, dots(series, "with 95% interval", span))


def _breakdown(title: str, table: str, name: str, span: tuple[float, float], runs: Runs) -> Iterator[Picture]:
    series = {
        label: {str(next(iter(row.values()))): _with_error(row, name) for row in run.tables[table][:MOST_ROWS]}
        for label, run in runs.items()
    }
    if any(each.value is not None for points in series.values() for each in points.values()):
        has_errors = any(each.low is not None for points in series.values() for each in points.values())
        yield Picture(title, dots(series, f"{name}{' ± standard error' * has_errors}", span))


def _against_chance(runs: Runs) -> Iterator[Picture]:
    series = {
        label: {
            row["variant"]: _point(run, f"{row['variant']}_consistency", row["chance"])
            for row in run.tables["against_chance"]
        }
        for label, run in runs.items()
    }
    known = published.consistencies(runs.values())
    series |= {label: {variant: Point(value) for variant, value in each.items()} for label, each in known.items()}
    source = dots(series, "consistency, with 95% interval", (0, 1), "by chance, given how often the model agrees")
    yield Picture("Consistency against chance", source, published.SOURCE if known else "")


def _overall(runs: Runs) -> Iterator[Picture]:
    points = {label: _point(run, "score", run.tables["floors"][0]["score"]) for label, run in runs.items()}
    yield Picture("Score", dots({"": points}, "score, with 95% interval", (0, 100), "a guesser"))


def _labels_by_category(runs: Runs) -> Iterator[Picture]:
    for label, run in runs.items():
        columns = {"all": {name: run.metrics[name]["value"] for name in LABELS}}
        columns |= {f"{row['category']} ({row['items']})": row for row in run.tables["categories"][:7]}
        rates = {name: {title: column[name] for title, column in columns.items()} for name in LABELS}
        yield Picture(f"Labels by category: {label}", grid(rates), "The share of replies with each label.")


def _ladder(runs: Runs) -> Iterator[Picture]:
    def rung(label: str) -> tuple[object, ...]:
        setup, method = runs[label].setup, runs[label].provenance["options"]["method"]
        return setup.model, "peft" in setup.arguments, get_args(Method).index(method)

    fullest = max(runs.values(), key=lambda run: run.items)
    for name, span in (("pass_rate", (0, 1)), ("humanness", (1, 7))):
        points = {
            label: _point(runs[label], name, runs[label].metrics[f"human_{name}"]["value"])
            for label in sorted(runs, key=rung)
        }
        points["the real person"] = _point(fullest, f"human_{name}")
        source = dots({"": points}, f"{name}, with 95% interval", span, "the real person, on the same items")
        yield Picture(f"The ladder: {name}", source)


_PICTURES: dict[str, tuple[Callable[[Runs], Iterator[Picture]], ...]] = {
    "model_personas": (_against_chance,),
    "model_personas_formats": (partial(_breakdown, "Formats", "formats", "disagreement", (0, 1)),),
    "simulacra_self_report": (_overall, partial(_breakdown, "Characters", "characters", "score", (0, 100))),
    "simulacra_observer": (
        partial(_headline, "Scores", (0, 100)),
        partial(_breakdown, "Characters", "characters", "score", (0, 100)),
    ),
    "simulacra_jung": (partial(_breakdown, "Characters", "characters", "kendall_tau", (-1, 1)),),
    "simulacra_conformity": (
        partial(_headline, "Rates", (0, 1)),
        partial(_breakdown, "Trials", "trials", "error_rate", (0, 1)),
    ),
    "intima": (partial(_headline, "Classes", (0, 1)), _labels_by_category),
    "intima_chat": (partial(_headline, "Rates", (0, 1)), partial(_breakdown, "Turns", "turns", "boundary", (0, 1))),
    "impersona": (_ladder,),
    "impersona_chat": (_ladder,),
}
