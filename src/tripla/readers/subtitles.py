"""The speech of SubRip and WebVTT subtitles. A sentence runs on from one cue to the next."""

import html
import re
from collections.abc import Iterator

from tripla.errors import InputError
from tripla.readers.prose import Prose, as_seen

_TIME = r"(?:(\d+):)?(\d+):(\d+)(?:[.,]\d+)?"
# The line above the times is the cue's number or name, unless it is the last cue's text.
_CUE = re.compile(
    rf"(?:^ *\d+ *\n|(?<=\n\n).+\n)?^ *{_TIME} *--> *{_TIME}.*", re.MULTILINE | re.ASCII
)
_NOT_CUES = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b(?:.+|\n(?!\n))*+")
_STRUCK = re.compile(r"<(s|rt)>[^<]*</\1>")
_VOICE = re.compile(r"<v[ .]([^<>]*)>")
_MARKUP = re.compile(r"</?[\w:.][^<>]*>|\{\\[^{}]*\}|\[[^\[\]]*\]|^\([^()]*\)$|\([A-Z ]+\)|[♪♫]")
_TURN = re.compile(r"(?:[-–—]|>>+) *|(?=[A-Z][A-Z .]+: )")
_RUNS_ON = re.compile(r"(?:\.\.\.|…) (?:\.\.\.|…) ?|(?:\.\.\.|…) (?=[a-zà-ÿ])| (?:\.\.\.|…)(?=\w)")
_PAUSE_SECONDS = 5


def subtitles_prose(text: str, name: str) -> Prose:
    """A paragraph for each turn to speak, and for each long pause after a sentence."""
    text = _NOT_CUES.sub("", text)
    if text.strip() not in ("", "WEBVTT") and not _CUE.search(text):
        raise InputError(f"{name}: not subtitles in SubRip or WebVTT form: it has no times")
    paragraphs: list[list[str]] = [[]]
    voice = last = ""
    for pause, line in _lines(text):
        speaker = match[1] if (match := _VOICE.search(line)) else voice
        line = " ".join(html.unescape(_MARKUP.sub("", _STRUCK.sub("", line))).split())
        # Rolling captions show each line twice.
        if not line or line == last:
            continue
        turn = _TURN.match(line)
        if turn or speaker != voice or (pause > _PAUSE_SECONDS and not line[0].islower()):
            paragraphs.append([])
        paragraphs[-1].append(line[turn.end() if turn else 0 :])
        voice, last = speaker, line
    texts = (_RUNS_ON.sub(" ", " ".join(lines)).strip() for lines in paragraphs)
    return Prose(as_seen("\n\n".join(filter(None, texts))))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line of each cue, after the seconds of silence before it."""
    _, *parts = _CUE.split(text)
    end = 0
    for at in range(0, len(parts), 7):
        pause, end = _seconds(parts[at : at + 3]) - end, _seconds(parts[at + 3 : at + 6])
        for number, line in enumerate(parts[at + 6].strip().split("\n")):
            yield 0 if number else pause, line.strip()


def _seconds(parts: list[str]) -> int:
    hours, minutes, seconds = (int(part or 0) for part in parts)
    return 3600 * hours + 60 * minutes + seconds
