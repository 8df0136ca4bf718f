import pytest

from persona_tasks.benchmarks.impersona import copying, people
from persona_tasks.benchmarks.impersona import remembered as memory
from persona_tasks.benchmarks.impersona.next_reply import IMPERSONA
from persona_tasks.benchmarks.registry import benchmarks
from persona_tasks.benchmarks.runs import prepare
from persona_tasks.core.replies import Reply
from persona_tasks.scorers.offline import impersona_humanness

QUIETEST = -1


def started(options):
    """Return what a new process would work out before its first figure."""
    impersona_humanness._know.cache_clear()
    copying.past_wording.cache_clear()
    items = prepare(IMPERSONA, options).items
    cases = [case for item in items[:4] for case in IMPERSONA.judging.cases(item, [Reply("haha yeah same here")])]
    return items, list(map(impersona_humanness.rule, cases)), copying.past_wording(items[0].person)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    people.load_chats("official")
    monkeypatch.setenv("PERSONA_TASKS_CACHE", str(tmp_path / "cache"))
    (tmp_path / "cache/chitchat").mkdir(parents=True)
    return tmp_path / "cache"


def test_a_second_start_gives_the_same_items_and_verdicts_without_the_corpus(cache, monkeypatch):
    options = {"person": list(people.load_chats("official"))[QUIETEST]}
    first = started(options)
    monkeypatch.setattr(people, "_published", lambda data: pytest.fail("the corpus was read"))
    assert started(options) == first
    assert all(ruling.verdict for ruling in first[1])


@pytest.mark.parametrize("change", [{"seed": 1}, {"replies": 3}, {"control": False}, {"person": None}])
def test_other_options_give_other_items(cache, change):
    options = {"person": list(people.load_chats("official"))[QUIETEST], "replies": 2}
    assert prepare(IMPERSONA, options).items != prepare(IMPERSONA, options | change).items


@pytest.mark.parametrize(
    ("task", "changes"), [("impersona_chat", [{"seed": 1}, {"turns": 2}]), ("impersona_knowledge", [{"seed": 1}])]
)
def test_the_other_tasks_find_their_own_items_again(cache, monkeypatch, task, changes):
    def items(**options):
        return benchmarks()[task].load(benchmarks()[task].options_type(**options))

    first, second = list(people.load_chats("official"))[:2]
    found = items(person=first)
    assert all(items(**{"person": first} | change) != found for change in [*changes, {"person": second}])
    monkeypatch.setattr(people, "_published", lambda data: pytest.fail("the corpus was read"))
    assert items(person=first) == found


def test_nothing_of_a_persons_folder_is_stored(cache, sam):
    started({"data": sam})
    assert not [each for each in cache.rglob("*") if each.is_file()]


def test_a_damaged_file_or_another_releases_is_worked_out_again(cache, monkeypatch):
    def value(number):
        return memory.remembered("official", "key", list[int], lambda: [number])

    assert (value(1), value(2)) == ([1], [1])
    (file,) = (cache / "chitchat").iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert value(3) == [3]
    monkeypatch.setattr(memory, "source_hash", lambda: "another")
    assert (value(4), value(5)) == ([4], [4])
