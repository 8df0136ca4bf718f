"""`persona-tasks report | compare`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from persona_tasks.cli.arguments import AsJson, Logs, printable
from persona_tasks.core.errors import PersonaTasksError

if TYPE_CHECKING:
    from persona_tasks.results.runs import Result


def report(
    logs: Logs,
    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with pictures.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="DIR", help="Write every table, and the replies.")] = None,
    full: Annotated[bool, typer.Option("--full", help="Print every metric and breakdown.")] = False,
    labels: Annotated[
        list[Path] | None,
        typer.Option(metavar="SHEET", help="People's labels, from `judge sample` or `study export`."),
    ] = None,
    show_private: Annotated[
        bool, typer.Option("--show-private", help="Also write the replies of runs on a person folder.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print finished runs' headline metrics with 95% intervals, and write them up as a page or as CSV."""
    if out is not None and out.suffix.lower() not in (".html", ".htm"):
        raise PersonaTasksError(f"--out writes a page, so {out} must end in .html. For tables, give --csv DIR.")

    from persona_tasks.results.baselines import with_baselines
    from persona_tasks.results.logs import read_all
    from persona_tasks.results.sheets import with_corrections

    results = with_baselines(read_all(logs))
    if labels:
        results = with_corrections(results, [sheet.expanduser() for sheet in labels])
    show(results, as_json, full=full)
    if out or csv:
        from persona_tasks.results.report import writing

        for target, write in ((out, writing.write_page), (csv, writing.write_tables)):
            if target:
                write(results, target.expanduser(), show_private)
                typer.echo(f"Wrote {target}", err=True)


def compare(
    a: Annotated[Path, typer.Argument(help="An Inspect log, lm-eval results (with --log_samples), or a folder.")],
    b: Annotated[Path, typer.Argument(help="The same, of the other model or method.")],
    as_json: AsJson = False,
) -> None:
    """Print B less A on the same items, with intervals corrected for the number of metrics."""
    from persona_tasks.results import comparison
    from persona_tasks.results.logs import read_all
    from persona_tasks.results.terminal import table_as_text

    pairs = comparison.match_runs(read_all([a]), read_all([b]))
    table = comparison.compare(pairs)
    runs = [
        {"task": first.task, "a": first.label, "b": second.label, "a_unofficial": first.caveats}
        | {"b_unofficial": second.caveats}
        for first, second in pairs
    ]
    if as_json:
        typer.echo(json.dumps({"runs": runs, "differences": table}, indent=2))
        return
    for first, second in pairs:
        typer.echo(first.task)
        for side, each in (("a", first), ("b", second)):
            typer.echo(
                printable(f"{side}: {each.label}" + f" (unofficial: {', '.join(each.caveats)})" * bool(each.caveats))
            )
        rows = [{key: row[key] for key in list(row)[1:]} for row in table if row["task"] == first.task]
        typer.echo(f"{table_as_text(rows)}\n")
    typer.echo("The difference is b less a. The 95% intervals hold for all rows together, and p is corrected likewise.")


def show(results: Sequence["Result"], as_json: bool, *, full: bool = False) -> None:
    from persona_tasks.results.terminal import in_full, summary

    if as_json:
        rows = [
            asdict(each) | {"setup": each.setup.model_dump(), "unofficial": each.caveats, "checks": each.checks}
            for each in results
        ]
        typer.echo(json.dumps(rows, indent=2))
    else:
        typer.echo("\n\n\n".join(map(in_full, results)) if full else summary(results))
