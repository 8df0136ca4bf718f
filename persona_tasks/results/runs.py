"""A finished run, whichever framework made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from persona_tasks.benchmarks.catalogue import BENCHMARKS
from persona_tasks.benchmarks.core import AnyBenchmark, Item, Record, Table


@dataclass(frozen=True)
class Result:
    task: str
    model: str
    framework: str
    log: str
    items: int
    provenance: dict[str, Any]
    tables: dict[str, Table]
    """Empty for a run that was not scored."""

    @property
    def benchmark(self) -> AnyBenchmark:
        return BENCHMARKS[self.task]


class Answered(NamedTuple):
    item: Item
    replies: Sequence[str]
    record: Record | None


def records_of(answered: Sequence[Answered]) -> list[Record]:
    return [each.record for each in answered if each.record is not None]
