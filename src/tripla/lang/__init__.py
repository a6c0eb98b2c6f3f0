"""One typed object a language. The algorithms take it, and name no language themselves."""

from tripla.errors import InputError
from tripla.lang.base import Language
from tripla.lang.en import ENGLISH
from tripla.lang.pt import PORTUGUESE

_KNOWN = {known.code: known for known in (ENGLISH, PORTUGUESE)}
LANGUAGES = tuple(_KNOWN)  # the codes of those that have a shipped model
DEFAULT = ENGLISH  # for text that gives no sign of its language

__all__ = ["DEFAULT", "LANGUAGES", "Language", "language", "language_or_default", "register"]


def register(new: Language) -> None:
    """Make a language from outside this package known to tokenising, labelling and decoding."""
    _KNOWN[new.code] = new


def language(code: str) -> Language:
    try:
        return _KNOWN[code]
    except KeyError:
        raise InputError(f"no word tables for the language {code!r}") from None


def language_or_default(code: str) -> Language:
    """Only for cutting text: one in a third language gives no facts, but is still written out."""
    return _KNOWN.get(code, DEFAULT)
