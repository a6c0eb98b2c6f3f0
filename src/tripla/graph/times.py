"""When a fact holds, as ISO 8601, where its words and the document's date settle that."""

import re
from datetime import date, timedelta
from functools import cache, lru_cache

from tripla.lang import language
from tripla.readers.dates import iso_date

Period = tuple[str | None, str | None]  # the time or start, and the end
_TOKEN = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d+|[^\W\d_]+|[–—%$€£]|(?<=\d) ?-")
_LONGEST = 80  # characters
_DASHES = ("–", "—", "-", " -")


@lru_cache(maxsize=1 << 13)
def period(words: str, lang: str, today: str | None, future: bool, tagged: bool) -> Period | None:
    """The time that an argument gives, if that is all that it gives: "from 1992 to 2002".

    `today` is the document's date. A number without a preposition is a year only if `tagged`.
    """
    table = language(lang).things.times
    tokens = _TOKEN.findall(words.lower()) if len(words) < _LONGEST else []
    if not tokens:
        return None
    lead = tokens[0]
    led = lead in table.at or lead in table.since or lead in table.until
    if led and lead not in table.shifts:
        tokens = tokens[1:]
    # "Rose to 2000" and "a fall of 1500" give no years.
    if not tagged and lead not in table.at and all(token.isdigit() for token in tokens):
        return None
    for cut, token in enumerate(tokens):
        if cut and (token in table.until or token in _DASHES):
            end = _moment(tokens[cut + 1 :], lang, today, future)
            start = _moment(tokens[:cut], lang, today, future, end)
            if start and end and start <= end:
                return start, end
    if (moment := _moment(tokens, lang, today, future)) is None:
        return None
    return (None, moment) if lead in table.until and lead not in table.at else (moment, None)


def _moment(
    tokens: list[str], lang: str, today: str | None, future: bool, end: str | None = None
) -> str | None:
    """One year, month or day. The start of a period may leave its year and month to its `end`."""
    table, (months, weekdays) = language(lang).things.times, _calendar(lang)
    parts: dict[str, int] = {}
    unit = None
    for token in tokens:
        if token[0].isdigit() and not token.isdigit():
            order = {True: "dmy", False: "mdy", None: None}[table.day_first]
            return iso_date(token, order) if len(tokens) == 1 else None
        if token in table.units:
            unit = table.units[token]
        elif found := _part(token, lang, months, weekdays):
            if parts.setdefault(found[0], found[1]) != found[1]:
                return None
        elif token not in table.fillers and token not in table.at:
            return None
    if end and not unit and "year" not in parts and parts.keys() <= {"number", "month"} and parts:
        parts["year"] = int(end[:4])
        if len(end) == len("2000-01-01"):
            parts.setdefault("month", int(end[5:7]))
    try:
        if "year" in parts:
            return _dated(parts)
        return _relative(parts, unit, today, future) if today else None
    except ValueError, OverflowError:  # 31 February
        return None


def _part(
    token: str, lang: str, months: dict[str, int], weekdays: dict[str, int]
) -> tuple[str, int] | None:
    table = language(lang).things.times
    if token.isdecimal():
        return ("year" if len(token) == 4 and token < "2200" else "number"), int(token)
    if token in table.numerals:
        return "number", table.numerals.index(token) + 1
    named = {"month": months, "weekday": weekdays, "days": table.days, "shift": table.shifts}
    found = next(((name, known[token]) for name, known in named.items() if token in known), None)
    return found or (("ago", 1) if token in table.ago else None)


def _dated(parts: dict[str, int]) -> str | None:
    if "ago" in parts or ("number" in parts and "month" not in parts):
        return None
    day = date(parts["year"], parts.get("month", 1), parts.get("number", 1)).isoformat()
    return day[: 10 if "number" in parts else 7 if "month" in parts else 4]


def _relative(parts: dict[str, int], unit: str | None, today: str, future: bool) -> str | None:
    now = date.fromisoformat(f"{today}-01-01"[:10])
    shift = parts.get("shift")
    if "month" in parts and not unit:
        return _nearest_month(parts, today, future) if len(today) >= 7 or shift == 0 else None
    if "month" in parts and unit == "year" and shift is not None:
        return _dated({**parts, "year": now.year + shift})
    steps = -parts["number"] if parts.keys() == {"ago", "number"} else shift
    if unit and steps is not None and ("number" in parts) == ("ago" in parts):
        if unit == "year":
            return f"{now.year + steps:04}"
        if unit == "month":
            year, month = divmod(now.year * 12 + now.month - 1 + steps, 12)
            return f"{year:04}-{month + 1:02}" if len(today) >= 7 else None
        parts = {"days": steps}
    if len(today) < 10:
        return None
    if "days" in parts:
        return (now + timedelta(parts["days"])).isoformat()
    if "weekday" not in parts:
        return None
    ahead, back = (parts["weekday"] - now.weekday()) % 7, (now.weekday() - parts["weekday"]) % 7
    days = (
        (ahead or 7) if shift == 1 else -(back or 7) if shift == -1 else ahead if future else -back
    )
    return (now + timedelta(days)).isoformat()


def _nearest_month(parts: dict[str, int], today: str, future: bool) -> str | None:
    """ "In May" is the last May, or the next one if the fact lies ahead."""
    year, shift = int(today[:4]), parts.get("shift")
    if (same := _dated({**parts, "year": year})) is None or shift == 0:
        return same
    size = min(len(same), len(today))
    later, earlier = same[:size] > today[:size], same[:size] < today[:size]
    if shift:
        year += shift * (not (later if shift > 0 else earlier))
    else:
        year += earlier if future else -later
    return _dated({**parts, "year": year})


@cache
def calendar_words(lang: str) -> frozenset[str]:
    """Months, weekdays and "yesterday", in lower case."""
    table, (months, weekdays) = language(lang).things.times, _calendar(lang)
    whole = {number: name for name, number in sorted(months.items(), key=lambda m: len(m[0]))}
    long = [f"{day}{table.weekday_ending}" for day in weekdays]
    return frozenset([*whole.values(), *weekdays, *long, *table.days])


@cache
def _calendar(lang: str) -> tuple[dict[str, int], dict[str, int]]:
    """The numbers of a language's months and weekdays, by name."""
    from babel import Locale, localedata  # slow to load

    if not localedata.exists(lang):
        return {}, {}
    months, days = Locale(lang).months["format"], Locale(lang).days["format"]["wide"]
    named = {name.lower()[:size]: n for n, name in months["wide"].items() for size in (3, 4, None)}
    return named, {name.lower().partition("-")[0]: n for n, name in days.items()}
