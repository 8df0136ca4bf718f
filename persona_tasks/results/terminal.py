"""Results and report cards as plain text."""

from collections.abc import Iterator, Mapping
from typing import Any

from persona_tasks.benchmarks.core import Table
from persona_tasks.results.runs import Result

WIDTH = 120
_SUFFIXES = ("_stderr", "_low", "_high")


def as_text(result: Result) -> str:
    about = [f"{result.items} items", f"data: {result.provenance['data']}"]
    about += [f"{part}: {result.provenance[part]}" for part in ("judge", "partner") if part in result.provenance]
    heading = f"{result.task}, {result.model} ({', '.join(about)})\n{result.log}"
    unscored = next((row["value"] for row in result.tables.get("metrics", ()) if row["metric"] == "unscored_rate"), 0)
    warning = [f"WARNING: {unscored:.0%} of this run is unscored."] if unscored and unscored > 0.5 else []
    return "\n\n".join([heading, *warning, tables_as_text(result.tables) or "This run was not scored."])


def tables_as_text(tables: Mapping[str, Table]) -> str:
    return "\n\n".join(f"{name}\n{table_as_text(table)}" for name, table in tables.items() if table)


def table_as_text(table: Table) -> str:
    """A figure shares a cell with its error or interval. A wide table comes in blocks, each with the first column."""
    keys = table[0].keys()
    names = [key for key in keys if not any(key.endswith(end) and key.removesuffix(end) in keys for end in _SUFFIXES)]
    first, *rest = (_column(name, table) for name in names)
    blocks = ("\n".join("  ".join(line).rstrip() for line in zip(*each, strict=True)) for each in _blocks(first, rest))
    return "\n\n".join(blocks)


def _blocks(first: list[str], rest: list[list[str]]) -> Iterator[list[list[str]]]:
    block = [first]
    for column in rest:
        if len(block) > 1 and sum(len(each[0]) + 2 for each in block) + len(column[0]) > WIDTH:
            yield block
            block = [first]
        block.append(column)
    yield block


def _column(name: str, table: Table) -> list[str]:
    cells = [name]
    for row in table:
        stderr, low, high = (row.get(name + end) for end in _SUFFIXES)
        cells.append(_cell(row[name]))
        if low is not None:
            cells[-1] += f" [{low:z.2f}, {high:z.2f}]"
        elif stderr is not None:
            cells[-1] += f" ±{stderr:.3f}"
    width, textual = max(map(len, cells)), any(isinstance(row[name], str) for row in table)
    return [cell.ljust(width) if textual else cell.rjust(width) for cell in cells]


def _cell(value: Any) -> str:
    if value is None:
        return "-"
    return f"{value:z.3f}" if isinstance(value, float) else "".join(filter(str.isprintable, str(value)))
