"""`persona-tasks report`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from persona_tasks.cli.arguments import AsJson

if TYPE_CHECKING:
    from persona_tasks.results.runs import Result


def report(
    logs: Annotated[list[Path], typer.Argument(help="lm-eval results files, Inspect logs, or folders of either.")],
    labels: Annotated[
        list[Path] | None,
        typer.Option(metavar="SHEET", help="A filled-in sheet from `judge sample`: adds rates corrected by it."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print finished runs' metrics with 95% intervals, and their breakdowns, such as the trait profile."""
    from persona_tasks.results.floors import with_none_floors
    from persona_tasks.results.logs import read_results
    from persona_tasks.results.sheets import with_corrections

    results = with_none_floors([result for log in logs for result in read_results(log.expanduser())])
    show(with_corrections(results, [sheet.expanduser() for sheet in labels]) if labels else results, as_json)


def show(results: Sequence["Result"], as_json: bool) -> None:
    from persona_tasks.results.terminal import as_text

    typer.echo(json.dumps(list(map(asdict, results)), indent=2) if as_json else "\n\n\n".join(map(as_text, results)))
