"""What sentences and tokens depend on."""

from dataclasses import dataclass

# Parts for token patterns. Combining marks belong to the word around them.
LETTER, ALPHANUMERIC = r"[^\W\d_]", r"[^\W_]"
RUN = rf"{ALPHANUMERIC}++(?:[\u0300-\u036f]++{ALPHANUMERIC}*+)*+"
NUMBER = rf"\d++(?:[.,:/]\d++)++{ALPHANUMERIC}*+"


@dataclass(frozen=True, slots=True)
class TokenRules:
    """Regular expressions without groups. Each must read no further than the token it takes."""

    words: tuple[str, ...] = (NUMBER, rf"{RUN}(?:[-&'’]{RUN})*+")  # tried in order
    split_words: str = ""  # words of letters alone that are several tokens, all of one length
    # For a hyphen at the end of a line, which is dropped unless these show it to be the word's own.
    prefixes: frozenset[str] = frozenset()  # take a hyphen before a word
    enclitics: frozenset[str] = frozenset()  # take a hyphen after a word


@dataclass(frozen=True, slots=True, eq=False)
class SentenceWords:
    """Abbreviations are in lower case and without their full stop."""

    titles: frozenset[str]  # abbreviations that something must follow
    trailing: frozenset[str]  # abbreviations that may end a sentence
    closing: frozenset[str]  # abbreviations that do so before any capital
    numbering: frozenset[str]  # abbreviations before a number, and plain words elsewhere
    starters: frozenset[str]  # words that, capitalised, start a sentence rather than a name
    linking: frozenset[str]  # words that hardly ever end a sentence or a heading
    conjunctions: frozenset[str]
    divisions: frozenset[str] = frozenset()  # stand before the number of a law's part, as written
    lettered: frozenset[str] = frozenset()  # after these a lone capital is a label, not an initial
    speech_verbs: frozenset[str] = frozenset()  # follow the speaker's name after a quotation

    @property
    def abbreviations(self) -> frozenset[str]:
        return self.titles | self.trailing | self.closing
