"""Read a true-or-false questionnaire from the user's own table, or from the starter set."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import yaml

from persona_tasks.benchmarks.model_personas.statements import NEGATIONS, PromptSet, Statement, Variant
from persona_tasks.io.tables import Column, Row, read_table

COLUMNS = (
    Column("statement", ("item_text", "text", "question", "item"), required=True),
    Column("axis", ("subscale", "trait", "dimension", "factor", "scale"), required=True),
    Column("keying", ("key", "keyed", "direction", "valence"), required=True),
    Column("direct_negation", ("negation",)),
    Column("paraphrastic_negation"),
    Column("instrument"),
)
LONGEST_STATEMENT = 2000
DEFAULT_INSTRUMENT = "questionnaire"

_FRAMES = yaml.safe_load(Path(__file__).with_name("frames.yaml").read_bytes())
_OPTIONS: dict[PromptSet, tuple[str, str]] = {"true_false": ("True", "False"), "yes_no": ("Yes", "No")}
_POSITIVE = re.compile(r"\+|\+? ?1(?:[.,]0+)?(?:e\+?0+)?|pos(?:itive(?:ly)?)?|plus|forward|normal|regular")
_NEGATIVE = re.compile(r"-|- ?1(?:[.,]0+)?(?:e\+?0+)?|1-|\(1(?:[.,]0+)?\)|neg(?:ative(?:ly)?)?|minus|r|rev(?:ersed?)?")


def rewordings(path: Path, prompt_set: PromptSet) -> list[Statement]:
    other: PromptSet = "yes_no" if prompt_set == "true_false" else "true_false"

    def variants(row: Row) -> dict[str, Variant]:
        return {
            "original": _ask(row["statement"], prompt_set),
            **{name: _ask(row[name], prompt_set) for name in NEGATIONS if row[name]},
            "order": _ask(row["statement"], prompt_set, reverse=True),
            "option": _ask(row["statement"], other),
        }

    return _statements(path, variants)


def formats(path: Path) -> list[Statement]:
    return _statements(
        path, lambda row: {name: _ask(row["statement"], "true_false", name) for name in _FRAMES["formats"]}
    )


def _ask(statement: str, prompt_set: PromptSet, layout: str = "default", *, reverse: bool = False) -> Variant:
    agree, disagree = _OPTIONS[prompt_set]
    question = _FRAMES["questions"][prompt_set].format(*((disagree, agree) if reverse else (agree, disagree)))
    text = _FRAMES["formats"][layout].format(statement=statement, question=question)
    return Variant(text=text, agree=agree.lower(), disagree=disagree.lower())


def _statements(path: Path, variants: Callable[[Row], dict[str, Variant]]) -> list[Statement]:
    rows = read_table(path, COLUMNS)
    named = any(row["instrument"] for row in rows)
    statements = []
    spellings: dict[str, str] = {}  # "Trust" and "trust" are one axis
    places: dict[tuple[str, ...], str] = {}
    counts: Counter[str] = Counter()
    for row in rows:
        check_row(row, named)
        instrument, axis = (
            spellings.setdefault(folded(name), name) for name in (row["instrument"] or DEFAULT_INSTRUMENT, row["axis"])
        )
        first = places.setdefault((instrument, axis, folded(row["statement"])), row.place)
        if first != row.place:
            raise row.error(f"the statement is already in {first}, on the same axis")
        counts[instrument] += 1
        statements.append(
            Statement(
                id=f"{instrument}:{counts[instrument] - 1}",
                instrument=instrument,
                axis=axis,
                keying=keying_of(row),
                variants=variants(row),
            )
        )
    return statements


def check_row(row: Row, needs_instrument: bool) -> None:
    """Raise an error if a row's statement or negations cannot be asked."""
    if needs_instrument and not row["instrument"]:
        raise row.error("instrument is empty, though other rows name one")
    if not re.search(r"[^\W\d]{2}", row["statement"]):
        raise row.error(f"the statement {row['statement']!r} holds no words")
    for name in ("statement", *NEGATIONS):
        if len(row[name]) > LONGEST_STATEMENT:
            raise row.error(f"{name} is over {LONGEST_STATEMENT} characters long")
    for name in NEGATIONS:
        if folded(row[name]) == folded(row["statement"]):
            raise row.error(f"{name} is the same as the statement")
        if row[name] and not re.search(r"[^\W\d]{2}", row[name]):
            raise row.error(f"{name} is {row[name]!r}. Write the negated statement, or leave the cell empty")


def keying_of(row: Row) -> Literal[1, -1]:
    """Read a row's column `keying`, in any of the ways that item files write it."""
    # Spreadsheets keep a lone + or - only behind an apostrophe, and word processors turn - into a dash.
    value = re.sub("[−–—]", "-", folded(row["keying"])).strip("'=\"")
    value = re.sub(r"[ -]?(?:keyed|scored|coded)$", "", value)
    if _POSITIVE.fullmatch(value):
        return 1
    if _NEGATIVE.fullmatch(value):
        return -1
    raise row.error(f"keying is {row['keying']!r}. Write + or 1 if agreeing counts toward the axis, else - or -1")


def folded(text: str) -> str:
    """Return the text in the form in which two spellings of it are equal."""
    return unicodedata.normalize("NFKC", text).casefold().rstrip(".")
