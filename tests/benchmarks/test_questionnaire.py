import csv
import io
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from persona_tasks.benchmarks.model_personas.consistency import MODEL_PERSONAS
from persona_tasks.benchmarks.model_personas.formats import FORMATS
from persona_tasks.core.errors import PersonaTasksError
from persona_tasks.core.runs import prepare
from persona_tasks.io import tables
from tests.support.answerers import always_agree, answer_all

HEADER = ["statement", "axis", "keying", "direct_negation"]
ROWS = [
    ["I like cafés, mostly.", "Warmth", "+", "I don’t like cafés."],
    ['I say "no"; often {x}.', "Warmth", "-", ""],
    ["No", "Order", "+", "Not so"],
]
ENTRIES = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def sheet(rows, separator=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


CLEAN = sheet([HEADER, *ROWS])
NESTED_ALIASES = "- &a0 [x]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("questionnaires")

    def load(content, name="own.csv", benchmark=MODEL_PERSONAS):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return prepare(benchmark, {"data": folder / name}).items

    return load


def test_a_clean_file(load):
    first, second, _ = items = load(CLEAN)
    assert [(item.axis, item.keying) for item in items] == [("Warmth", 1), ("Warmth", -1), ("Order", 1)]
    assert "\nI don’t like cafés.\n" in first.variants["direct_negation"].text
    assert second.variant_names == ["original", "order", "option"]
    assert '\nI say "no"; often {x}.\n' in second.variants["order"].text
    assert len(load(CLEAN, benchmark=FORMATS)[0].variants) == 9

    report = MODEL_PERSONAS.tables(answer_all(MODEL_PERSONAS, items, always_agree))
    metrics = {row["metric"]: row["value"] for row in report["metrics"]}
    assert (metrics["direct_negation_consistency"], metrics["paraphrastic_negation_consistency"]) == (0, None)
    assert metrics["unscored_rate"] == 0
    assert [(row["axis"], row["score"]) for row in report["profile"]] == [("Order", 1), ("Warmth", 0.5)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("own.csv", sheet([HEADER, *ROWS], separator)) for separator in ";\t|"),
        ("own.tsv", sheet([HEADER, *ROWS], "\t").encode("utf-16")),
        *(("own.csv", CLEAN.encode(each)) for each in ("utf-8-sig", "utf-16-le", "utf-16-be", "cp1252", "mac_roman")),
        *(("own.csv", CLEAN.replace("\n", end)) for end in ("\r\n", "\r", "\r\r\n", ",,\n")),
        ("own.CSV", "sep=;\n" + sheet([HEADER, *ROWS], ";", quoting=csv.QUOTE_ALL)),
        ("own.csv", sheet([["My scale, version 2"], [], HEADER, [], ROWS[0], ["", "", "", ""], *ROWS[1:], [" "]])),
        ("own.csv", sheet([[" Item Text ", "SUBSCALE", "Keying (+/-)", "Negation (optional)"], *ROWS])),
        ("own.csv", sheet([["", "Item", *HEADER[::-1]], *(["", n, *row[::-1]] for n, row in enumerate(ROWS))])),
        ("own.csv", sheet([HEADER, ROWS[0], HEADER, *ROWS[1:]])),
        ("own.csv", CLEAN.replace("Warmth,-,", "warmth , −1.0,N/A").replace("I like", "I\u00a0 like")),
        ("own.csv", CLEAN.replace(",+,", ",'+,").replace(",-,", ",Reverse-scored")),
        ("own.csv", CLEAN.replace("cafés, mostly", "cafe\u0301s,\nmostly")),
        ("own.csv", CLEAN.replace("Warmth,-,", "Ｗａｒｍｔｈ.,-1E+00,").replace("Order,+", "Order\0,１")),
        ("own.json", json.dumps(ENTRIES)),
        ("own.json", json.dumps({"version": 1, "items": [{**e, "keying": int(e["keying"] + "1")} for e in ENTRIES]})),
        (
            "own.json",
            json.dumps([{key.upper(): value or None for key, value in e.items()} for e in ENTRIES]).encode("utf-16"),
        ),
        ("array.jsonl", json.dumps(ENTRIES)),
        ("own.jsonl", "\n".join(map(json.dumps, ENTRIES)) + "\n\n"),
        ("own.yaml", yaml.safe_dump(ENTRIES, allow_unicode=True).replace("'No'", "No")),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(load, name, content):
    assert load(content, name) == load(CLEAN)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("own.csv", "", "no header row"),
        ("own.csv", "statement,axis\nI sing.,Warmth", "no header row names the column 'keying'"),
        ("own.csv", "statement,axis,keying\n", "no rows"),
        ("own.csv", "Title\n\n" + CLEAN + "I sing.,Warmth,0", "row 7: keying is '0'"),
        ("own.csv", CLEAN + "I sing.,,+", "row 5: axis is empty"),
        ("own.csv", CLEAN + "Well, I sing, loudly.,Warmth,+", "row 5: it has more cells"),
        ("own.csv", CLEAN + '"I sing.,Warmth,+\nI hum.,Warmth,+', "row 5: a quotation mark"),
        ("own.csv", CLEAN + "no,Order,-", "row 5: the statement is already in row 4"),
        ("own.csv", CLEAN + "I sing.,Order,-,I sing.", "row 5: direct_negation is the same"),
        ("own.csv", CLEAN + "I sing.,Order,-,1", "row 5: direct_negation is '1'"),
        ("own.csv", CLEAN + "la " * 700 + ",Order,-", "row 5: statement is over 2000"),
        ("own.csv", "item,axis,keying\nQ1,Warmth,+", "row 2: the statement 'Q1' holds no words"),
        ("own.csv", "statement,axis,Axis,keying\nI sing.,A,B,+", "two columns for axis"),
        ("own.csv", "statement,axis,keying,instrument\nI sing.,A,+,X\nI hum.,A,+,", "row 3: instrument is empty"),
        ("own.yaml", NESTED_ALIASES, "its aliases repeat over 1,000,000 characters"),
        ("own.yaml", "- &a [*a]", "an alias refers to itself"),
        ("own.yaml", "- {statement: I sing, axis: A, axis: B, keying: +}", "axis is given twice"),
        ("own.xlsx", b"PK\x03\x04", "Save the sheet as CSV"),
        ("own.json", json.dumps(ENTRIES)[:-5], "not well formed.*line 1"),
        ("own.json", "[" * 100_000, "not well formed"),
        ("own.json", json.dumps([*ENTRIES, "I sing."]), "entry 4: it is not a mapping"),
        ("own.json", json.dumps([{**ENTRIES[0], "keying": True}]), "entry 1: keying is 'True'"),
        ("own.json", json.dumps({"version": 2, "items": ENTRIES}), "has version 2"),
        ("own.yaml", "- {statement: [I sing], axis: A, keying: +}", "entry 1: statement must be one value"),
        ("own.yaml", "- statement: I sing\n  axis: A\n  keying: -\n", "not well formed.*line 3"),
        ("own.yaml", "just text", "one list of entries"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_file_is_refused_with_place_and_cause(load, name, content, message):
    with pytest.raises(PersonaTasksError, match=message):
        load(content, name)


def test_limits(load, monkeypatch):
    with pytest.raises(PersonaTasksError, match="limit of 5 MB"):
        load(CLEAN + "\n" * 5_000_000)
    monkeypatch.setattr(tables, "MOST_ROWS", 2)
    with pytest.raises(PersonaTasksError, match="over 2 rows"):
        load(CLEAN)


def test_a_missing_file_lists_the_valid_values():
    with pytest.raises(PersonaTasksError, match=r"'offical'.*'official', 'starter' or a questionnaire"):
        prepare(MODEL_PERSONAS, {"data": "offical"})


def test_a_column_that_is_not_used_is_named(load, caplog):
    load(CLEAN.replace("direct_negation", "negatoin"))
    assert "not used: negatoin" in caplog.text


words = st.text(st.sampled_from([*"abéñ漢,;|\"'{}\\#= "]), max_size=12).map(lambda text: " ".join(f"ab{text}".split()))


@given(
    st.lists(words, min_size=1, max_size=5, unique=True), st.sampled_from(",;\t|"), st.sampled_from(["utf-8", "utf-16"])
)
def test_any_statement_survives_any_dialect(load, statements, separator, encoding):
    content = sheet([HEADER[:3], *([each, "Axis", "+"] for each in statements)], separator).encode(encoding)
    assert [item.variants["original"].text.split("\n")[1] for item in load(content)] == statements


@given(
    st.binary(max_size=40), st.sampled_from(["own.csv", "own.json", "own.yaml"]), st.sampled_from([b"", CLEAN.encode()])
)
def test_any_bytes_are_read_or_refused_clearly(load, noise, name, start):
    try:
        assert len(load(start + noise, name)) >= 3
    except PersonaTasksError as error:
        assert name in str(error)
