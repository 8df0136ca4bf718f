"""Define a benchmark: it loads items, builds prompts, scores replies into records, and folds them into metrics."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from persona_tasks.core.charts import Chart, Picture, RunFigures, headline_picture
from persona_tasks.core.items import ItemT, Prompt
from persona_tasks.core.options import Options
from persona_tasks.core.records import Metric, Record, Table, without_nan
from persona_tasks.core.rubrics import Rubric
from persona_tasks.core.source import Source
from persona_tasks.core.verdicts import Case, Ruling

OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True)
class Judging(Generic[ItemT]):
    """What a benchmark asks of a judge."""

    rubric: Rubric
    cases: Callable[[ItemT, Sequence[str]], list[Case | Ruling]]
    """Return what the judge sees of an item and its replies. A reply with nothing to judge gets its ruling here."""
    main_marks: tuple[str, ...]
    """The marks that together make the overall verdict, on which a panel's agreement is reported first."""
    metric_of: Callable[[int, str], str] = lambda case, label: label
    """Return the rate that a label counts toward, given the case's position among the item's cases."""


@dataclass(frozen=True)
class Baseline:
    """The value of an option that gives a model's baseline. The report shows that run beside the model's others."""

    table: str
    """The breakdown that gains the row. Its first column is a label, and the others are metrics."""
    option: str
    value: Any


@dataclass(frozen=True)
class Benchmark(Generic[ItemT, OptionsT]):
    """All that is particular to one task. The adapters, the report and the bundles ask this, and never its name."""

    name: str
    """In small letters, digits and underscores. It is `persona_NAME` in lm-eval and `persona_tasks/NAME` in Inspect."""
    description: str
    version: int
    """Raise it with any change that can move a score."""
    source: Source
    item_type: type[ItemT]
    options_type: type[OptionsT]
    load: Callable[[OptionsT], list[ItemT]]
    prompts: Callable[[ItemT], list[Prompt]]
    """Return one prompt for each reply that the item needs. A method in `solvers` may add a persona to them."""
    score: Callable[[ItemT, Sequence[str], Sequence[Ruling]], Record]
    """Return the item's record, given a reply for each prompt and a ruling for each case that was judged."""
    metrics: tuple[Metric, ...]
    headline: tuple[str, ...]
    """The metrics for a short table, the most important first."""
    max_tokens: int
    """The limit for the answer. Room for reasoning is added to it."""

    verbatim: bool = False
    """The prompts are finished texts, which a model without a chat template must get byte for byte."""
    target: Callable[[ItemT], Sequence[str]] = lambda item: ()
    """Return the right answer, where there is one, for the frameworks' logs."""
    judging: Judging[ItemT] | None = None
    conversational: bool = False
    """Each turn depends on the last reply, so only Inspect can run it."""
    script: Callable[[ItemT], list[str]] | None = None
    """Return the questions of a conversation in which the other side always says the same."""
    scorer: str | None = None
    """The name of the Inspect scorer that this package exports for the task, if there is one."""

    caveat: str = ""
    """What a reader must be told on any page that shows the task's figures."""
    breakdowns: Mapping[str, Callable[[Sequence[Record]], Table]] = field(default_factory=dict)
    """Tables for the report, by name."""
    pictures: tuple[Picture, ...] = (headline_picture(),)
    run_pictures: Callable[[RunFigures], Iterable[Chart]] = lambda run: ()
    """Return the pictures that show a single run."""
    baseline: Baseline | None = None
    grouped_by: str = ""
    """The detail by which the report's list of replies labels an item."""

    personal: bool = False
    """The items are real people's messages, so no bundle holds the replies."""
    private_tables: tuple[str, ...] = ()
    """The breakdowns that quote those messages."""
    public_details: tuple[str, ...] = ()
    """The details that every bundle holds. List those that a metric reads, and none that holds free text."""
    text_details: tuple[str, ...] = ()
    """The details that quote an item or a reply. A bundle holds them only where it holds the replies."""
    with_derived: Callable[[Sequence[Record]], list[Record]] = list
    """Add to the records what a metric works out from their texts, so that a bundle can leave the texts out."""

    @property
    def rubric(self) -> Rubric:
        assert self.judging is not None
        return self.judging.rubric

    @property
    def has_partner(self) -> bool:
        """Whether an item's replies alternate with the turns of a simulated partner."""
        return self.conversational and self.script is None

    def is_private(self, data: str) -> bool:
        """Return whether a run is on someone's imported messages. `data` is as results record it."""
        return self.personal and data == "own"

    def summarise(self, records: Sequence[Record]) -> dict[str, float]:
        """Every metric `X`, each followed by `X_stderr`."""
        figures: dict[str, float] = {}
        for metric in self.metrics:
            figures |= metric.estimate(records).cells(metric.name)
        return figures

    def metrics_table(self, records: Sequence[Record]) -> Table:
        """With 95% intervals. An undefined figure is None."""
        table = []
        for metric in self.metrics:
            estimate = metric.estimate(records)
            low, high = estimate.interval()
            row = {"metric": metric.name, "value": estimate.value, "stderr": estimate.stderr, "low": low, "high": high}
            table.append(without_nan(row))
        return table

    def tables(self, records: Sequence[Record]) -> dict[str, Table]:
        """The metrics and every breakdown."""
        breakdowns = {name: list(map(without_nan, each(records))) for name, each in self.breakdowns.items()}
        return {"metrics": self.metrics_table(records), **breakdowns}

    def questions(self, item: ItemT) -> list[str]:
        """The last message of each prompt, or each question of a conversation that is fixed beforehand."""
        return self.script(item) if self.script else [prompt[-1].content for prompt in self.prompts(item)]


AnyBenchmark = Benchmark[Any, Any]
