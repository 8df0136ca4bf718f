"""Pages that need no other file, and in which nothing from a log can run."""

import base64
import hashlib
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from persona_tasks.results.cells import as_cell, as_columns

_PAGES = Path(__file__).parent / "pages"


def render(page: str, **shown: Any) -> bytes:
    pages = Environment(loader=FileSystemLoader(_PAGES), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    pages.filters |= {"cell": as_cell, "columns": as_columns}
    script = (_PAGES / "tables.js").read_text(encoding="utf-8")
    script_sha256 = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    text = pages.get_template(f"{page}.html").render(shown, script=script, script_sha256=script_sha256)
    return text.encode(errors="replace")
