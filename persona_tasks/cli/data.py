"""`persona-tasks data`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from persona_tasks import sources
from persona_tasks.chats import chitchat
from persona_tasks.cli.arguments import AsJson
from persona_tasks.progress import progress


def data(
    mirror: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Copy every official file into DIR, for PERSONA_TASKS_MIRROR."),
    ] = None,
    as_json: AsJson = False,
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
    copied = sum(sources.copy_to_mirror(source, file, mirror) for source, file in progress(files, "Filling the mirror"))
    return {"copied": copied, "kept": len(files) - copied}
