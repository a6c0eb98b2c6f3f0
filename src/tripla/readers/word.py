"""The prose of a DOCX file as Word shows it once its changes are accepted.

Elements are known by their local names, which Strict and Transitional OOXML share.
"""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from tripla.errors import InputError, require
from tripla.readers.dates import iso_date
from tripla.readers.files import OnError
from tripla.readers.prose import LOWER, RAISE, Prose, as_seen, real_title, superscript
from tripla.readers.streams import check_size

Format = dict[str, str]  # of a run: only what `_FORMATS` names

_FORMATS = ("vanish", "strike", "dstrike", "vertAlign", "position", "rFonts", "rStyle")
_TEMPLATE_DATE = "2013-12-23T23:15:00Z"  # python-docx leaves it in every file that it makes
_OFF = ("0", "false", "off")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the old place of moved text, a second copy of each text box, and ruby.
_LEFT_OUT = ("del", "moveFrom", "Fallback", "rt", "pPr", "sdtPr")
_FROM_SYMBOL_FONT = str.maketrans(
    'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-@"$\xa2\xa3\xa5\xab\xac\xad\xae\xaf'
    "\xb2\xb3\xb4\xb6\xb7\xb8\xb9\xba\xbb\xbc\xbe\xce\xd2\xd3\xd4\xd6\xd7\xde\xe2\xe3\xe4\xe5",
    "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ−≅∀∃′≤∞↔←↑→↓″≥×∂•÷≠≡≈…—∈®©™√⋅⇒®©™∑",
)
_PRIVATE_USE = {0xF000 + code: code for code in range(256)}  # where Word keeps a font's symbols


def word_prose(data: bytes, name: str, on_error: OnError) -> Prose:
    etree = require("lxml.etree", "documents")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()), name)
            package = _Package(archive, etree)
            main = package.targets("")["officeDocument"]
            document, targets = package.part(main), package.targets(main) | package.targets("")
            styles, core, *notes = (
                package.part(targets.get(kind))
                for kind in ("styles", "core-properties", "footnotes", "endnotes")
            )
        if _local(document.tag) != "document":
            raise KeyError(main)
    except (
        *(zipfile.BadZipFile, zlib.error, etree.LxmlError),
        *(EOFError, KeyError, OSError, RuntimeError, ValueError),
    ) as error:
        raise InputError(f"{name}: not a DOCX file, or damaged, or locked by a password") from error
    walk = _Walk(styles)
    paragraphs = list(walk.paragraphs(document))
    for note in (note for part in notes for note in part):
        if (_local(note.tag), _value(note, "id")) in walk.notes:
            paragraphs += walk.paragraphs(note)
    if not paragraphs and next(document.iter("{*}drawing", "{*}pict"), None) is not None:
        raise InputError(f"{name}: has pictures but no text; if it is a scan, run OCR on it first")
    if "aFChunk" in targets:
        on_error(InputError(f"{name}: a file embedded in it is not read; save it again in Word"))
    title = real_title(core.findtext("{*}title")) or real_title(walk.title)
    made = core.findtext("{*}created")
    return Prose("\n\n".join(paragraphs), title, None if made == _TEMPLATE_DATE else iso_date(made))


class _Package:
    """Only the parts that hold text are opened, so a missing picture does no harm."""

    def __init__(self, archive: zipfile.ZipFile, etree: Any) -> None:
        self._archive, self._etree = archive, etree
        self._members = {member.lower().replace("\\", "/"): member for member in archive.namelist()}

    def part(self, path: str | None) -> Any:
        """An empty element if there is no such part."""
        member = self._members.get((path or "").lower())
        parser = self._etree.XMLParser(
            resolve_entities=False, remove_comments=True, remove_pis=True
        )
        return self._etree.fromstring(self._archive.read(member) if member else b"<none/>", parser)

    def targets(self, path: str) -> dict[str, str]:
        """The paths of the parts that a part refers to, by their kind."""
        folder, name = posixpath.split(path)
        return {
            link.get("Type", "").rpartition("/")[2]: posixpath.normpath(
                posixpath.join("/", folder, link.get("Target", ""))
            ).lstrip("/")
            for link in self.part(posixpath.join(folder, "_rels", f"{name}.rels"))
        }


class _Walk:
    def __init__(self, styles: Any) -> None:
        self.notes: set[tuple[str, str | None]] = set()  # those whose marks are seen
        self.title: str | None = None
        self._styles = {_value(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._formats: dict[str | None, Format] = {None: {}}
        self._boxes: list[Any] = []

    def paragraphs(self, part: Any) -> Iterator[str]:
        held: list[str] = []
        for paragraph in _blocks(part):
            style, joins = _settings(paragraph)
            held += self._pieces(paragraph, self._style_format(style))
            boxes, self._boxes = self._boxes, []
            following = paragraph.getnext() if joins else None
            if following is None or _local(following.tag) in ("tbl", "sectPr", "tcPr"):
                if text := _joined(held):
                    self.title = self.title or (text if style == "Title" else None)
                    yield text
                held = []
            for box in boxes:
                yield from self.paragraphs(box)
        if text := _joined(held):
            yield text

    def _pieces(self, element: Any, inherited: Format) -> Iterator[str]:
        for child in element:
            tag = _local(child.tag)
            if tag == "r":
                yield self._run(child, inherited)
            elif tag == "txbxContent":
                self._boxes.append(child)
            elif tag in ("sSup", "f", "d", "rad"):
                yield self._formula(tag, child, inherited)
            elif tag not in _LEFT_OUT:
                yield from self._pieces(child, inherited)

    def _run(self, run: Any, form: Format) -> str:
        pieces = []
        for child in run:
            tag = _local(child.tag)
            if tag == "rPr":
                own = _format(child)
                form = form | self._style_format(own.get("rStyle")) | own
            elif form and any(form.get(key, "0") not in _OFF for key in _FORMATS[:3]):
                return ""
            elif tag == "t":
                text = child.text or ""
                pieces.append(_symbols(text) if form.get("rFonts") == "Symbol" else text)
            elif tag in _CHARACTERS:
                pieces.append(_CHARACTERS[tag])
            elif tag == "sym":
                pieces.append(_symbol(child))
            elif tag in ("footnoteReference", "endnoteReference"):
                self.notes.add((tag.removesuffix("Reference"), _value(child, "id")))
            elif tag not in _LEFT_OUT:
                pieces += self._pieces(child, {})
        text = "".join(pieces)
        return RAISE + text + LOWER if form and text and _is_raised(form, text) else text

    def _formula(self, tag: str, element: Any, form: Format) -> str:
        parts = [part for part in element if not _local(part.tag).endswith("Pr")]
        texts = ["".join(self._pieces(part, form)) for part in parts] or [""]
        if tag == "sSup":
            return texts[0] + "".join(map(superscript, texts[1:]))
        if tag == "d":
            ends = (element.find(f"{{*}}dPr/{{*}}{end}Chr") for end in ("beg", "end"))
            left, right = (
                usual if end is None else _value(end) for end, usual in zip(ends, "()", strict=True)
            )
            return f"{left or ''}{', '.join(texts)}{right or ''}"
        texts = [text if text.isalnum() or not text else f"({text})" for text in texts]
        return (
            " " + "/".join(texts)
            if tag == "f"
            else f"{superscript(texts[0]) * bool(texts[0])}√{texts[-1]}"
        )

    def _style_format(self, name: str | None) -> Format:
        if name not in self._formats:
            self._formats[name] = {}  # styles may be based on each other in a ring
            if (style := self._styles.get(name)) is not None:
                base = self._style_format(_value(style.find("{*}basedOn")))
                self._formats[name] = base | _format(style.iterfind("{*}rPr/*"))
        return self._formats[name]


def _joined(pieces: list[str]) -> str:
    """What is left out may leave two spaces behind."""
    text = as_seen("".join(pieces)).strip()
    return " ".join(filter(None, text.split(" "))) if "  " in text else text


def _blocks(element: Any) -> Iterator[Any]:
    """The paragraphs of a body, through tables, less those of deleted rows."""
    for child in element:
        tag = _local(child.tag)
        if tag == "p":
            yield child
        elif tag not in _LEFT_OUT and not (
            tag == "tr" and child.find("{*}trPr/{*}del") is not None
        ):
            yield from _blocks(child)


def _settings(paragraph: Any) -> tuple[str | None, bool]:
    """A paragraph's style, and whether its end mark is gone, so that the next one joins it."""
    style, joins = None, False
    for settings in paragraph[:1]:
        for setting in settings if _local(settings.tag) == "pPr" else ():
            if (tag := _local(setting.tag)) == "pStyle":
                style = _value(setting)
            elif tag == "rPr":
                marks = {_local(mark.tag) for mark in setting if _value(mark) not in _OFF}
                joins = bool(marks & {"del", "moveFrom", "vanish"}) and "specVanish" not in marks
    return style, joins


def _format(settings: Iterable[Any]) -> Format:
    return {
        tag: _value(setting, "ascii" if tag == "rFonts" else "val") or "1"
        for setting in settings
        if (tag := _local(setting.tag)) in _FORMATS
    }


def _is_raised(form: Format, text: str) -> bool:
    lifted = form.get("position", "").isdecimal() and int(form["position"]) >= 6  # half points
    return form.get("vertAlign") == "superscript" or (lifted and len(text) < 6)


def _symbol(element: Any) -> str:
    try:
        character = chr(int(_value(element, "char") or "", 16))
    except ValueError, OverflowError:
        return "\ufffd"
    if _value(element, "font") == "Symbol":
        return _symbols(character)
    return character if character.isprintable() else "\ufffd"  # a picture font's


def _symbols(text: str) -> str:
    return text.translate(_PRIVATE_USE).translate(_FROM_SYMBOL_FONT)


def _value(element: Any, attribute: str = "val") -> str | None:
    if element is None:
        return None
    value: str | None = element.get(element.tag[: element.tag.find("}") + 1] + attribute)
    return value


@cache
def _local(tag: object) -> str:
    return str(tag).rpartition("}")[2]
