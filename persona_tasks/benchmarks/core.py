"""What a benchmark is: load items, build prompts, score an item's replies into a record, fold records into metrics."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from persona_tasks.benchmarks.options import Options
from persona_tasks.stats import Estimate, group

T = TypeVar("T")


class Frozen(BaseModel):
    """Immutable data that survives a trip through a log as JSON."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Item(Frozen):
    """The smallest unit that can be scored alone."""

    id: str


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


Prompt = tuple[Message, ...]

Case = Mapping[str, Any]
"""Everything that a judge is shown about one reply, as JSON."""


Marks = dict[str, float | None]
"""A verdict as numbers: 0 or 1 for each yes-or-no label, and any rating. None where a panel has no majority."""


class Verdict(Frozen):
    """What a judge, or a panel of them, decided about one case."""

    def marks(self) -> Marks:
        raise NotImplementedError

    def strengths(self) -> Mapping[str, float]:
        """For each yes-or-no label, a number that ranks cases by how clearly they show it."""
        raise NotImplementedError

    def fault(self, case: Case) -> str | None:
        """Why it cannot be a verdict on this case, though it is well formed."""
        return None

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def of_panel(cls, verdicts: Sequence[Self], seats: int) -> Self:
        """The joint verdict of a panel with so many seats, from the verdicts of those who gave one."""
        raise NotImplementedError


def majority(votes: Iterable[T], seats: int) -> T | None:
    """What more than half of all seats chose, so that no missing vote could have changed it."""
    return next((vote for vote, count in Counter(votes).items() if 2 * count > seats), None)


@dataclass(frozen=True)
class Ruling:
    """How one case ended: with a verdict, or with the reason why there is none."""

    verdict: Any = None
    problem: str | None = None
    panel: Mapping[str, "Ruling"] = field(default_factory=dict)
    """Each judge's own ruling, where there are several."""

    def to_json(self) -> dict[str, Any]:
        return {"unscored": self.problem} if self.verdict is None else dict(self.verdict.to_json())


@dataclass(frozen=True)
class Record:
    """One item's scores."""

    item: str
    cluster: str
    """Items of one cluster (an instrument, a character, a person) are not independent."""
    values: Mapping[str, float | None]
    """By metric. None where the item says nothing about the metric; never a stand-in number."""
    weight: float = 1.0
    details: Mapping[str, Any] = field(default_factory=dict)
    """What was read from the replies, for the log and for metrics that need more than one number."""


@dataclass(frozen=True)
class Metric:
    name: str
    estimate: Callable[[Sequence[Record]], Estimate]
    higher_is_better: bool | None = None
    """None for a metric that describes behaviour or risk."""
    rests_on: str | None = None
    """The value that a record must have to count, if not the one of the metric's own name."""


Table = list[dict[str, Any]]

ItemT = TypeVar("ItemT", bound=Item)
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
    revision: str
    """Of the official data."""
    home: str
    """Where that is published."""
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
    with_derived: Callable[[Sequence[Record]], list[Record]] = list
    """Adds to the records what a metric works out from their texts, so that it can do without those."""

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


def without_nan(row: dict[str, Any]) -> dict[str, Any]:
    return {name: None if isinstance(value, float) and math.isnan(value) else value for name, value in row.items()}


AnyBenchmark = Benchmark[Any, Any]


def interleave(items: Iterable[ItemT], key: Callable[[ItemT], str]) -> list[ItemT]:
    """Take one item from each group in turn, so that a run with a limit samples the groups evenly."""
    return [item for row in zip_longest(*group(items, key)) for item in row if item is not None]
