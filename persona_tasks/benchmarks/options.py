"""A task's options, checked the same way under both frameworks."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from persona_tasks.errors import PersonaTasksError


def _split_names(value: Any) -> Any:
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_split_names), Field(min_length=1)]
"""A list of names, or one string of them with commas between."""

Data = Literal["official", "starter"]


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    data: Data = "official"
    reasoning_tokens: int = Field(default=0, ge=0, strict=True)


class JudgedOptions(Options):
    judge: str | None = Field(default=None, min_length=1)
    """None leaves the choice open: Inspect's `grader` role if one is set, else the offline judge."""


def select(option: str, wanted: Sequence[str] | None, valid: Sequence[str]) -> list[str]:
    """The valid names that the user asked for, in their own order and spelling; all of them by default."""
    if wanted is None:
        return list(valid)
    known = {name.casefold() for name in valid}
    if unknown := [name for name in wanted if name.casefold() not in known]:
        raise PersonaTasksError(f"Option {option} has no value {unknown[0]!r}. Valid values: {', '.join(valid)}.")
    chosen = {name.casefold() for name in wanted}
    return [name for name in valid if name.casefold() in chosen]
