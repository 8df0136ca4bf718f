"""Run coroutines from lm-eval's synchronous code."""

import asyncio
import threading
from collections.abc import Coroutine, Sequence
from functools import cache
from typing import Any, TypeVar

from tqdm import tqdm

T = TypeVar("T")


def run_all(jobs: Sequence[Coroutine[Any, Any, T]], description: str) -> list[T]:
    """Run the jobs side by side, showing progress, and give their results in order."""
    futures = [asyncio.run_coroutine_threadsafe(job, _loop()) for job in jobs]
    try:
        return [future.result() for future in tqdm(futures, desc=description)]
    finally:
        for future in futures:
            future.cancel()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One loop for the process, as a judge's connections outlive a task; in a thread, as a notebook has its own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="persona-tasks", daemon=True).start()
    return loop
