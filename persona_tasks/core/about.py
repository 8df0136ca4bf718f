"""Hold what a report tells a reader about a benchmark and its metrics. The texts are in YAML files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ConfigDict, Field

from persona_tasks.core.items import Frozen


class Meaning(Frozen):
    """The texts about one metric."""

    model_config = ConfigDict(extra="forbid")

    means: str = ""
    reference: str = ""
    """What chance, or people, get."""
    finding: str = ""
    """What a model did, as the rest of a sentence that starts with its name. A field like `{:.0%}` takes the figure."""


class About(Frozen):
    """The texts about one task."""

    model_config = ConfigDict(extra="forbid")

    title: str = ""
    question: str = ""
    method: str = ""
    """How the task asks its question, in a sentence or two."""
    citation: str = ""
    metrics: dict[str, Meaning] = Field(default_factory=dict)
    tables: dict[str, str] = Field(default_factory=dict)
    """What each breakdown shows."""


@cache
def read_about(file: Path | None, task: str) -> About:
    """Return a task's texts from a file that has them under its name, with the texts that all tasks share."""
    common = About(**_read(Path(__file__).with_name("about.yaml")))
    own = About(**_read(file)[task]) if file else About()
    return own.model_copy(update={"metrics": common.metrics | own.metrics, "tables": common.tables | own.tables})


@cache
def _read(file: Path) -> dict[str, Any]:
    content: dict[str, Any] = yaml.safe_load(file.read_bytes())
    return content
