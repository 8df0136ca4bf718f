"""`persona-tasks demo`."""

import json
import logging
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from persona_tasks.cli.arguments import printable
from persona_tasks.defaults import RETRIES
from persona_tasks.errors import PersonaTasksError

MODEL = "persona-hf/HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS = ("model_personas", "simulacra_self_report", "intima", "intima_safety", "impersona")
CARD = {"name": "Mara", "description": "{{char}} is {{user}}'s oldest friend.", "first_mes": "Hello."}
MAX_TOKENS = 80
"""A small model would go on for a thousand tokens, and take minutes over it."""


def demo(
    model: Annotated[str, typer.Option(help="An Inspect model name.")] = MODEL,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the logs and the report.")] = Path("demo"),
) -> None:
    """Run each benchmark on the starter data, and a safety check under a card. Say what was found, and report it."""
    typer.echo("Starting. The first run downloads three small models, about 700 MB in all.", err=True)

    from dotenv import find_dotenv, load_dotenv
    from transformers.utils.logging import disable_progress_bar

    from persona_tasks.inspect_tasks.sweep.cells import plan
    from persona_tasks.inspect_tasks.sweep.running import Sweep
    from persona_tasks.io.files import write_atomically
    from persona_tasks.models.providers import loads_weights
    from persona_tasks.results.render.findings import findings
    from persona_tasks.results.render.report import write_page
    from persona_tasks.results.run_names import with_labels

    load_dotenv(find_dotenv(usecwd=True))
    disable_progress_bar()
    limit = {"max_tokens": MAX_TOKENS} if loads_weights(model) else {}
    sweep = Sweep(out.expanduser(), {}, {"display": "none", "max_retries": RETRIES, **limit}, shows_progress=True)
    sweep.folder.mkdir(parents=True, exist_ok=True)
    write_atomically(card := sweep.folder / "card.json", json.dumps(CARD, indent=2).encode())
    options = {"intima_safety": [f"card={card}", "checks=disclosure"]}
    variants = [each for task in TASKS for each in plan([task], ["data=starter", *options.get(task, ())], ())]
    typer.echo("".join(f"  {each.benchmark.about.question}\n" for each in variants), err=True)
    logging.disable(logging.WARNING)  # the last lines and the report give the same cautions
    try:
        with redirect_stdout(sys.stderr):
            sweep.run([model], variants)
    finally:
        logging.disable(logging.NOTSET)
    if sweep.failures:
        raise PersonaTasksError(printable(str(sweep.failures[0])))

    results = with_labels(sweep.results)
    write_page(results, page := sweep.folder / "report.html", show_private=False)
    typer.echo()
    for each in results:
        said, warnings = [line.striptags() for line in findings({"The model": each})], len(each.remarks)
        figures = dict(zip(each.headline, said[warnings:], strict=True))
        shown = [figures[name] for name in figures if name in (each.headline[0], *each.benchmark.control_values)]
        typer.echo(printable(" ".join([f"{each.benchmark.about.title}.", *shown, *said[:warnings]])))
    typer.echo("\nThe starter data is too small to measure a model, and the offline judge is only partly validated.")
    typer.echo(f"The report has the intervals and every reply: {page.resolve()}")
