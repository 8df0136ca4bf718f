"""Turn a twelve-hour time into the hour of the day, with the word for the period in any language of Unicode's CLDR."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

_HALVES = {"am": frozenset(range(12)), "pm": frozenset(range(12, 24))}


def hours_of_day(times: Collection[tuple[int, str]]) -> dict[tuple[int, str], int | None]:
    """Return the hour of the day for each hour and word of one file, or None if the word does not settle it."""
    local = {_folded(word) for _, word in times} - {"", *_HALVES}
    # A word can mean morning in one language and evening in another, so the language is the one that has most of them.
    languages = Counter(language for word in local for language in _periods().get(word, ()))

    def hour_of_day(hour: int, word: str) -> int | None:
        if not word or hour > 12:
            return hour
        meanings = {"": _HALVES[word]} if word in _HALVES else _periods().get(word, {})
        likeliest = max((languages[each] for each in meanings), default=0)
        found = {_nearest(hour, hours) for language, hours in meanings.items() if languages[language] == likeliest}
        return found.pop() if len(found) == 1 else None

    return {(hour, word): hour_of_day(hour, _folded(word)) for hour, word in times}


def _nearest(hour: int, period: Collection[int]) -> int | None:
    """Return the reading that is in the period or nearer to it, since phones draw its borders differently."""
    early, late = (
        min(min((at - each) % 24, (each - at) % 24) for each in period) for at in (hour % 12, hour % 12 + 12)
    )
    return None if early == late else hour % 12 + 12 * (late < early)


@cache
def _periods() -> Mapping[str, Mapping[str, Collection[int]]]:
    """Return the hours that each word stands for, by language."""
    from babel import localedata

    periods: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for name in localedata.locale_identifiers():
        if re.fullmatch(r"[a-z]+(?:_[A-Z][a-z]{3})?", name):  # languages and scripts, not regions
            # Through `Locale`, a language that lacks a form would get that of whichever was loaded before it.
            data, language = (localedata.load(each) for each in (name, name.partition("_")[0]))
            rules = language.get("day_period_rules", {}).get(None, {})
            forms = (data["day_periods"]["format"][width] for width in ("abbreviated", "wide"))
            for period, word in (each for form in forms if type(form) is dict for each in form.items()):
                if hours := _HALVES.get(period) or set(_hours(rules.get(period, ()))):
                    periods[_folded(word)][name] |= hours
    return periods


def _hours(rules: Iterable[Mapping[str, Any]]) -> Iterator[int]:
    for rule in rules:
        start = rule.get("from", rule.get("at", 0)) // 3600
        length = (rule["before"] // 3600 - start) % 24 if "before" in rule else 1
        yield from ((start + step) % 24 for step in range(length))


def _folded(word: str) -> str:
    return re.sub(r"[.\s]", "", unicodedata.normalize("NFKC", word).casefold())
