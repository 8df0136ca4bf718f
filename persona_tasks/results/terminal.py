"""Results and report cards as plain text."""

from collections.abc import Iterator, Mapping, Sequence

from persona_tasks.core.records import Table
from persona_tasks.results.cells import as_cell, as_columns
from persona_tasks.results.comparability import conditions_of
from persona_tasks.results.runs import Result, headlines, sections

WIDTH = 120
_FROM_PEOPLE = ("corrected", "against_people")


def summary(results: Sequence[Result]) -> str:
    """A table of headline metrics for each set of runs that can be compared."""
    parts = []
    for section in sections(results):
        first = next(iter(section.values()))
        notes = [f"{label}: unofficial ({', '.join(each.caveats)})" for label, each in section.items() if each.caveats]
        heading = f"{first.task} ({conditions_of(first.provenance)})"
        parts.append("\n".join([as_cell(heading), table_as_text(headlines(section)), *map(as_cell, notes)]))
        for label, each in section.items():
            parts.append(
                tables_as_text({f"{name}: {as_cell(label)}": each.tables.get(name, []) for name in _FROM_PEOPLE})
            )
    return "\n\n".join(filter(None, parts))


def in_full(result: Result) -> str:
    heading = f"{result.task}, {result.label} ({result.items} items, {conditions_of(result.provenance)})"
    notes = [f"Unofficial: {', '.join(result.caveats)}."] if result.caveats else []
    about = "\n".join(map(as_cell, [heading, result.log, *notes]))
    return f"{about}\n\n{tables_as_text(result.tables) or 'This run was not scored.'}"


def tables_as_text(tables: Mapping[str, Table]) -> str:
    return "\n\n".join(f"{name}\n{table_as_text(table)}" for name, table in tables.items() if table)


def table_as_text(table: Table) -> str:
    """A wide table comes in blocks, each with the first column."""
    columns = []
    for name, cells in as_columns(table).items():
        width, textual = max(map(len, [name, *cells])), any(isinstance(row[name], str) for row in table)
        columns.append([cell.ljust(width) if textual else cell.rjust(width) for cell in (name, *cells)])
    blocks = (zip(*each, strict=True) for each in _blocks(columns[0], columns[1:]))
    return "\n\n".join("\n".join("  ".join(line).rstrip() for line in lines) for lines in blocks)


def _blocks(first: list[str], rest: list[list[str]]) -> Iterator[list[list[str]]]:
    block = [first]
    for column in rest:
        if len(block) > 1 and sum(len(each[0]) + 2 for each in block) + len(column[0]) > WIDTH:
            yield block
            block = [first]
        block.append(column)
    yield block
