"""What a judge of the study gives: a rating, reasons, and a verdict apart from the rating."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Self

from pydantic import Field

from persona_tasks.core.verdicts import Marks, Verdict, majority

REASONS = ("style", "knowledge", "flow", "other")


class HumannessVerdict(Verdict):
    rating: float = Field(ge=1, le=7)
    """From 1 (surely a model) to 7 (surely the person). A panel's is the mean."""
    human: bool | None
    """None if a panel has no majority."""
    reasons: tuple[str, ...]
    justification: str

    def marks(self) -> Marks:
        return {"human": None if self.human is None else float(self.human), "rating": self.rating}

    def strengths(self) -> Mapping[str, float]:
        return {"human": self.rating}

    @classmethod
    def of_panel(cls, verdicts: Sequence[Self], seats: int) -> Self:
        return cls(
            rating=fmean(each.rating for each in verdicts),
            human=majority((each.human for each in verdicts), seats),
            reasons=tuple(name for name in REASONS if majority((name in each.reasons for each in verdicts), seats)),
            justification=f"The majority of {seats} judges.",
        )
