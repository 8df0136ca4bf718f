"""A result as plain text."""

from typing import Any

from persona_tasks.benchmarks.core import Table
from persona_tasks.results.logs import Result


def as_text(result: Result) -> str:
    about = [f"{result.items} items", f"data: {result.provenance['data']}"]
    about += [f"judge: {result.provenance['judge']}"] if "judge" in result.provenance else []
    heading = f"{result.task}, {result.model} ({', '.join(about)})\n{result.log}"
    return "\n\n".join([heading, *(f"{name}\n{_table(table)}" for name, table in result.tables.items() if table)])


def _table(table: Table) -> str:
    lines = [list(table[0]), *([_cell(value) for value in row.values()] for row in table)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    textual = [any(isinstance(row[name], str) for row in table) for name in table[0]]

    def line(cells: list[str]) -> str:
        columns = zip(cells, widths, textual, strict=True)
        return "  ".join(cell.ljust(width) if left else cell.rjust(width) for cell, width, left in columns).rstrip()

    return "\n".join(map(line, lines))


def _cell(value: Any) -> str:
    if value is None:
        return "-"
    return f"{value:z.3f}" if isinstance(value, float) else "".join(filter(str.isprintable, str(value)))
