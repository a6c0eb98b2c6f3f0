"""What sentences and tokens depend on."""

from dataclasses import dataclass

# Parts for token patterns. Combining marks and the soft hyphen belong to the word around them.
LETTER, ALPHANUMERIC = r"[^\W\d_]", r"[^\W_]"
RUN = rf"{ALPHANUMERIC}++(?:[\u0300-\u036f\u00ad]++{ALPHANUMERIC}*+)*+"
NUMBER = rf"\d++(?:[.,:/]\d++)++{ALPHANUMERIC}*+"


@dataclass(frozen=True, slots=True)
class TokenRules:
    """Regular expressions without groups. Each must read no further than the token it takes."""

    words: tuple[str, ...] = (NUMBER, rf"{RUN}(?:[-&'’]{RUN})*+")  # tried in order
    split_words: str = ""  # words of letters alone that are several tokens, all of one length


@dataclass(frozen=True, slots=True)
class SentenceWords:
    """Abbreviations are in lower case and without their full stop."""

    titles: frozenset[str]  # abbreviations that something must follow
    trailing: frozenset[str]  # abbreviations that may end a sentence
    closing: frozenset[str]  # abbreviations that do so before any capital
    numbering: frozenset[str]  # abbreviations before a number, and plain words elsewhere
    starters: frozenset[str]  # words that, capitalised, start a sentence rather than a name
    linking: frozenset[str]  # words that hardly ever end a sentence or a heading
    conjunctions: frozenset[str]

    @property
    def abbreviations(self) -> frozenset[str]:
        return self.titles | self.trailing | self.closing
