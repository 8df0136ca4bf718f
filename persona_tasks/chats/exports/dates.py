"""Dates written as three numbers, whose order only a whole file can tell."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time
from itertools import pairwise
from typing import Literal

from persona_tasks.core.errors import PersonaTasksError

DateOrder = Literal["dmy", "mdy", "ymd"]

_MORNING = r"a\.?\s?m\.?|vorm\.|morgens|vormittags|f\.?m\.?|öö|上午|凌晨|清晨|早上|午前|오전|ص"
_LATER = r"p\.?\s?m\.?|nachm\.|mittags|nachmittags|abends|e\.?m\.?|ös|下午|中午|傍晚|晚上|午後|오후|م"
_HALF = rf"(?i:{_MORNING}|{_LATER})"
STAMP = (
    r"(?P<a>\d{1,4})[-/.]\s?(?P<b>\d{1,4})[-/.]\s?(?P<c>\d{1,4})\.?[,،]?\s+(?:(?:klo|kl\.|à|at|um|às|г\.,?)\s)?"
    rf"(?:(?P<before>{_HALF})\s?)?(?P<hour>\d{{1,2}})[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?"
    rf"(?:\s?(?P<after>{_HALF})(?![^\W\d]))?"
)


def read_stamps(stamps: Sequence[re.Match[str]], given: DateOrder | None, *, in_order: bool = True) -> list[datetime]:
    """From matches of STAMP. `in_order` says that the file runs from old to new, which is evidence too."""
    written = [(each["a"], each["b"], each["c"]) for each in stamps]
    readings = {order: days for order in ("dmy", "mdy", "ymd") if (days := _days(written, order))}
    if not readings:
        raise PersonaTasksError("no one order of day, month and year fits all its dates")
    if given in readings:
        days = readings[given]
    else:
        backward = {order: in_order * sum(a > b for a, b in pairwise(days)) for order, days in readings.items()}
        # A step back may be a change of time zone. Only an order that needs none, or far fewer, beats another.
        likely = [order for order in readings if backward[order] <= 3 * min(backward.values())]
        likely = [order for order in likely if order != "ymd"] or likely  # a short year seldom comes first
        days = readings[likely[0]]
        if differing := [
            each for each, day, other in zip(written, days, readings[likely[-1]], strict=True) if day != other
        ]:
            raise PersonaTasksError(
                f"{'/'.join(differing[0])} could have the day or the month first, and no other date settles it. "
                "Give --date-order dmy or --date-order mdy"
            )
    return [datetime.combine(day, _time(stamp)) for day, stamp in zip(days, stamps, strict=True)]


def _days(written: Sequence[tuple[str, str, str]], order: str) -> list[date] | None:
    with suppress(ValueError):
        known = {numbers: _day(numbers, order) for numbers in set(written)}
        return [known[numbers] for numbers in written]
    return None


def _day(numbers: tuple[str, str, str], order: str) -> date:
    at = next((at for at, number in enumerate(numbers) if len(number) == 4), order.index("y"))
    first, second = (int(number) for place, number in enumerate(numbers) if place != at)
    year = int(numbers[at])
    month, day = (second, first) if order == "dmy" and at else (first, second)
    if order == "ymd" and at:
        raise ValueError("the year is not first")
    return date(year + 2000 if year < 100 else year - 543 if year > 2500 else year, month, day)  # 2500 on is Thai


def _time(stamp: re.Match[str]) -> time:
    hour = int(stamp["hour"])
    if (half := stamp["before"] or stamp["after"]) and hour <= 12:
        hour = hour % 12 + (0 if re.fullmatch(_MORNING, half, re.I) else 12)
    try:
        return time(hour, int(stamp["minute"]), int(stamp["second"] or 0))
    except ValueError:
        raise PersonaTasksError(f"{stamp[0][:40]!r} holds no time of day") from None
