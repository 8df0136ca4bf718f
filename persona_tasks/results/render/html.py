"""Render pages that need no other file, and in which nothing from a log can run."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from persona_tasks.core.charts import COLOURS
from persona_tasks.results.render.cells import as_cell, as_columns

_PAGES = Path(__file__).parent / "pages"


def render(page: str, scripts: Sequence[str] = ("tables.js",), **shown: Any) -> bytes:
    script = "".join((_PAGES / name).read_text(encoding="utf-8") for name in scripts)
    script_sha256 = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    text = _pages().get_template(f"{page}.html").render(shown, script=script, script_sha256=script_sha256)
    return text.encode(errors="replace")


@cache
def _pages() -> Environment:
    pages = Environment(loader=FileSystemLoader(_PAGES), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    pages.filters |= {"cell": as_cell, "columns": as_columns, "words": _words, "along": _along}
    pages.globals["colours"] = COLOURS
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages


def _words(name: str) -> str:
    return name.replace("_", " ") if name.isidentifier() else name


def _along(value: float, span: tuple[float, float]) -> float:
    """Return how far along an axis a value lies, in per cent."""
    return round(100 * min(1, max(0, (value - span[0]) / (span[1] - span[0]))), 1)
