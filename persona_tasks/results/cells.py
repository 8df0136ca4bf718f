"""A table's figures as text, for the terminal and for pages."""

from typing import Any

from persona_tasks.benchmarks.core import Table

_SUFFIXES = ("_stderr", "_low", "_high")


def as_columns(table: Table) -> dict[str, list[str]]:
    """A figure shares a cell with its interval, or else its error."""
    keys = table[0].keys()
    names = [key for key in keys if not any(key.endswith(end) and key.removesuffix(end) in keys for end in _SUFFIXES)]
    return {name: [_with_spread(row, name) for row in table] for name in names}


def as_cell(value: Any) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:z.3f}" if isinstance(value, float) else "".join(filter(str.isprintable, str(value)))


def _with_spread(row: dict[str, Any], name: str) -> str:
    stderr, low, high = (row.get(name + end) for end in _SUFFIXES)
    if low is not None:
        return f"{as_cell(row[name])} [{low:z.3f}, {high:z.3f}]"
    return as_cell(row[name]) + ("" if stderr is None else f" ±{stderr:.3f}")
