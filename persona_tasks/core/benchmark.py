"""What a benchmark is: load items, build prompts, score an item's replies into a record, fold records into metrics."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from persona_tasks.core.items import ItemT, Prompt
from persona_tasks.core.options import Options
from persona_tasks.core.records import Metric, Record, Table, without_nan
from persona_tasks.core.source import Source
from persona_tasks.core.verdicts import Case, Ruling

OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True)
class Judging(Generic[ItemT]):
    """What a benchmark asks of a judge."""

    rubric: str
    cases: Callable[[ItemT, Sequence[str]], list[Case | Ruling]]
    """From an item and its replies. A reply with nothing to judge gets its ruling here, without a call."""
    main_marks: tuple[str, ...]
    """The marks that together make the overall verdict, on which a panel's agreement is reported first."""
    metric_of: Callable[[int, str], str] = lambda case, label: label
    """The rate that a label of an item's first, second, ... case counts toward."""


@dataclass(frozen=True)
class Benchmark(Generic[ItemT, OptionsT]):
    name: str
    version: int
    """Raised by any change that can move a score."""
    source: Source
    item_type: type[ItemT]
    options_type: type[OptionsT]
    load: Callable[[OptionsT], list[ItemT]]
    prompts: Callable[[ItemT], list[Prompt]]
    """One per reply that the item needs. The persona is not in them: a method in `solvers` adds it."""
    score: Callable[[ItemT, Sequence[str], Sequence[Ruling]], Record]
    """From the item, a reply per prompt and a ruling per case."""
    metrics: tuple[Metric, ...]
    headline: tuple[str, ...]
    """The metrics for a short table, the first of them foremost."""
    max_tokens: int
    """For the answer. The option `reasoning_tokens` adds to it."""
    breakdowns: Mapping[str, Callable[[Sequence[Record]], Table]] = field(default_factory=dict)
    """Figures for the report, too many for the frameworks' own tables."""
    verbatim: bool = False
    """The prompts are finished texts, which a model without a chat template must get byte for byte."""
    target: Callable[[ItemT], Sequence[str]] = lambda item: ()
    """The right answer, where there is one, for the frameworks' logs."""
    judging: Judging[ItemT] | None = None
    conversational: bool = False
    """Each turn depends on the last reply, so only Inspect can run it. Its replies are all turns after the prompt."""
    script: Callable[[ItemT], list[str]] | None = None
    """The questions of a conversation in which the other side always says the same."""
    personal: bool = False
    """The items are real people's messages."""
    with_derived: Callable[[Sequence[Record]], list[Record]] = list
    """Adds to the records what a metric works out from their texts, so that it can do without those."""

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
