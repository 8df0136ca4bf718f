"""The `persona-tasks` command: what neither framework does."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from persona_tasks import sources
from persona_tasks.chats import chitchat
from persona_tasks.errors import PersonaTasksError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _commands() -> None:
    """Tools around the persona benchmarks. Run the benchmarks themselves with lm_eval or inspect."""


@app.command()
def data(
    mirror: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Copy every official file into DIR, for PERSONA_TASKS_MIRROR."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the data sources and their licences, or fill a mirror for a machine without a network."""
    if mirror is not None:
        counts = _fill(mirror.expanduser())
        summary = (
            f"{counts['copied']} files copied, {counts['kept']} already there. Set {sources.MIRROR_VARIABLE}={mirror}"
        )
        typer.echo(json.dumps(counts) if as_json else summary)
        return
    rows = _sources()
    blocks = ("\n".join([row["name"], *(f"  {key:<9}{row[key]}" for key in list(row)[1:])]) for row in rows)
    typer.echo(json.dumps(rows, indent=2) if as_json else "\n\n".join(blocks))


@app.command()
def report(
    logs: Annotated[list[Path], typer.Argument(help="lm-eval results files, Inspect logs, or folders of either.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print finished runs' metrics with 95% intervals, and their breakdowns, such as the trait profile."""
    from persona_tasks.results.logs import read_results
    from persona_tasks.results.terminal import as_text

    results = [result for log in logs for result in read_results(log.expanduser())]
    typer.echo(json.dumps(list(map(asdict, results)), indent=2) if as_json else "\n\n\n".join(map(as_text, results)))


def _sources() -> list[dict[str, Any]]:
    rows = [
        (each.name, each.title, each.licence, each.home, each.revision, len(each.sha256), _count_local(each))
        for each in sources.SOURCES.values()
    ]
    rows.append(("chitchat", chitchat.TITLE, chitchat.LICENCE, chitchat.HOME, chitchat.REVISION, 1, 1))
    columns = ("name", "title", "licence", "home", "revision", "files", "on_disk")
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _count_local(source: sources.Source) -> int:
    return sum(sources.is_local(source, file) for file in source.sha256)


def _fill(mirror: Path) -> dict[str, int]:
    mirror.mkdir(parents=True, exist_ok=True)
    files = [(source, file) for source in sources.SOURCES.values() for file in source.sha256]
    files.sort(key=lambda each: not sources.is_local(*each))  # a failed download then holds back nothing at hand
    console = Console(stderr=True)
    progress = track(files, "Filling the mirror", console=console, transient=True, disable=not console.is_terminal)
    copied = sum(sources.copy_to_mirror(source, file, mirror) for source, file in progress)
    return {"copied": copied, "kept": len(files) - copied}


def main() -> None:
    try:
        app()
    except (PersonaTasksError, OSError) as error:
        sys.exit(f"persona-tasks: {error}")
