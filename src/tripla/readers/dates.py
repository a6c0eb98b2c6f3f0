"""Dates as people write them, as ISO 8601: a year, a month or a day."""

import datetime
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from tripla.lang import LANGUAGES

DATE_ORDERS = ("dmy", "mdy")

_TIME = re.compile(r"(?:T|\b)\d{1,2}[:h]\d\d.*?(?=\s\d{4}$|$)")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?|(\d\d)(\d\d))?")
_YEAR_LAST = re.compile(r"(?:(\d\d?)[-/.])?(\d\d?)[-/.](\d{4}|\d\d)")
_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,]\d+)?")  # a spreadsheet's count of days
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")


def iso_date(value: object, order: str | None = None) -> str | None:
    """None if `value` is no date. Without an `order`, 01/02/2024 gives only its year."""
    found = readings(value)
    if order in found:
        return found[order]
    dates = set(found.values())
    return dates.pop()[: 4 if dates else None] if dates else None


def is_ambiguous(value: object) -> bool:
    return len(set(readings(value).values())) > 1


def date_order(values: Iterable[object]) -> str | None:
    """The order of day and month, where dates such as 25/12/2024 show it, and agree."""
    shown = {order for found in map(readings, values) if len(found) == 1 for order in found}
    return shown.pop() if len(shown) == 1 else None


def readings(value: object) -> dict[str, str]:
    """The date under each order of day and month that gives one."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).strip()
    return _readings(text) if len(text) < 80 else {}


@lru_cache(4096)
def _readings(text: str) -> dict[str, str]:
    text = _TIME.sub("", text).strip(" ,")
    if (match := _YEAR_LAST.fullmatch(text)) and match[1]:
        first, second, year = int(match[1]), int(match[2]), _year(match[3])
        both = {"dmy": _iso(year, second, first), "mdy": _iso(year, first, second)}
        return {order: date for order, date in both.items() if date}
    if match and len(match[3]) == 4:
        date = _iso(int(match[3]), int(match[2]))
    elif match := _YEAR_FIRST.fullmatch(text):
        date = _iso(*map(int, filter(None, match.groups())))
    elif match := _SERIAL.fullmatch(text):
        date = (datetime.date(1899, 12, 30) + datetime.timedelta(int(match[1]))).isoformat()
    elif match := _UNIX_TIME.fullmatch(text):
        date = datetime.datetime.fromtimestamp(int(match[1]), datetime.UTC).date().isoformat()
    else:
        date = _with_month_name(text)
    return dict.fromkeys(DATE_ORDERS, date) if date else {}


def _with_month_name(text: str) -> str | None:
    numbers = re.findall(r"\d+", text)
    if not 0 < len(numbers) < 3:
        return None
    words = re.findall(r"[^\W\d_]+", text.casefold())
    months = {_months()[word] for word in words if word in _months()}
    *day, year = sorted(numbers, key=lambda number: len(number) == 4)
    if len(months) != 1 or len(year) not in ((2, 4) if day else (4,)):
        return None
    return _iso(_year(year), months.pop(), *map(int, day))


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names  # slow to load

    names = [pair for code in LANGUAGES for pair in get_month_names("wide", locale=code).items()]
    return {name.casefold()[:size]: month for month, name in names for size in (3, 4, None)}


def _year(digits: str) -> int:
    """Two digits are read as POSIX does: from 1969 to 2068."""
    return int(digits) if len(digits) == 4 else datetime.datetime.strptime(digits, "%y").year


def _iso(*parts: int) -> str | None:
    try:
        day = datetime.date(*(*parts, 1, 1)[:3])
    except ValueError, OverflowError:
        return None
    return day.isoformat()[: 1 + 3 * len(parts)] if 1000 <= day.year < 2200 else None
