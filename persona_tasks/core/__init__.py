"""The types that a benchmark is made of, for this package and for any that adds one.

Each is imported on first use, because lm-eval imports this package in unrelated runs too.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from persona_tasks.core.benchmark import Baseline, Benchmark, Judging
    from persona_tasks.core.charts import Dots, Grid, Point, breakdown_picture, headline_picture
    from persona_tasks.core.either import read_either
    from persona_tasks.core.errors import PersonaTasksError
    from persona_tasks.core.items import Item, Message, Prompt
    from persona_tasks.core.metrics import mean, means_by
    from persona_tasks.core.options import JudgedOptions, OptionRole, Options
    from persona_tasks.core.records import Metric, Record
    from persona_tasks.core.replies import Reply, nothing_to_judge
    from persona_tasks.core.rubrics import Rubric, Sheet
    from persona_tasks.core.source import Source
    from persona_tasks.core.stats import Estimate
    from persona_tasks.core.verdicts import Ruling, Verdict

__all__ = [
    "Baseline",
    "Benchmark",
    "Dots",
    "Estimate",
    "Grid",
    "Item",
    "JudgedOptions",
    "Judging",
    "Message",
    "Metric",
    "OptionRole",
    "Options",
    "PersonaTasksError",
    "Point",
    "Prompt",
    "Record",
    "Reply",
    "Rubric",
    "Ruling",
    "Sheet",
    "Source",
    "Verdict",
    "breakdown_picture",
    "headline_picture",
    "mean",
    "means_by",
    "nothing_to_judge",
    "read_either",
]

_MODULES = "benchmark charts either errors items metrics options records replies rubrics source stats verdicts"


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(f"{__name__}.{each}") for each in _MODULES.split())
    return next(getattr(module, name) for module in modules if hasattr(module, name))
