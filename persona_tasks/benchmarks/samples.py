"""Read an item back from the metadata of a sample, which may be from a user's own task."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from persona_tasks.benchmarks.core import Frozen
from persona_tasks.errors import PersonaTasksError

FrozenT = TypeVar("FrozenT", bound=Frozen)


def item_from(kind: type[FrozenT], metadata: Mapping[str, Any], **defaults: Any) -> FrozenT:
    try:
        return kind.model_validate({**defaults, **metadata} if isinstance(metadata, Mapping) else metadata)
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}".lstrip(": ") for each in error.errors())
        raise PersonaTasksError(f"The sample's metadata does not describe a {kind.__name__}. {faults}.") from None
