"""Arguments that several commands take."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int, typer.Option(help="For the random draws.")]
People = Annotated[str, typer.Argument(metavar="DATA", help="A person folder, or official or starter.")]
Person = Annotated[str | None, typer.Option(help="Which of the official or starter people.")]
