"""Make a resumed run ask again for the items that have changed since it was logged.

Inspect matches logged samples by id alone, and has no hook for that. Users choose and read these ids, so they cannot
hold a hash of the item. Two of Inspect's functions are wrapped instead, and behave as before for any other task.
"""

import logging
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache, wraps
from importlib import import_module
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSample

logger = logging.getLogger(__name__)

_ITEMS: ContextVar[dict[Any, dict[str, Any]] | None] = ContextVar("persona_tasks_items", default=None)


def expect_items(samples: Sequence[Sample]) -> None:
    """Say which items the task that is starting has now."""
    _ITEMS.set({sample.id: sample.metadata or {} for sample in samples})


def stop_expecting_items() -> None:
    _ITEMS.set(None)


@cache
def notice_changed_items() -> None:
    """Wrap Inspect's functions, once."""
    try:
        _check_each_sample(import_module("inspect_ai._eval.task.run"))
        _check_finished_logs(import_module("inspect_ai._eval.evalset"))
    except (AttributeError, ImportError) as error:
        logger.warning(
            "With this Inspect, do not resume a run after editing its data: it would go unnoticed (%r).", error
        )


def _check_each_sample(running: Any) -> None:
    original = running.is_reusable_sample

    @wraps(original)
    def is_reusable_sample(sample: EvalSample) -> bool:
        item = (_ITEMS.get() or {}).get(sample.id, {})
        return bool(original(sample)) and all(sample.metadata.get(name) == value for name, value in item.items())

    running.is_reusable_sample = is_reusable_sample


def _check_finished_logs(evalset: Any) -> None:
    original, identify = evalset.log_samples_complete, evalset.task_identifier

    @wraps(original)
    def log_samples_complete(log: Any, all_tasks: Sequence[tuple[str, Any]], *others: Any, **named: Any) -> bool:
        if not original(log, all_tasks, *others, **named):
            return False
        logged = _items_hash(log.header.eval.metadata)
        return logged is None or logged == _items_hash(dict(all_tasks)[identify(log.header, None)].task.metadata)

    evalset.log_samples_complete = log_samples_complete


def _items_hash(metadata: dict[str, Any] | None) -> str | None:
    found: str | None = (metadata or {}).get("persona_tasks", {}).get("items_sha256")
    return found
