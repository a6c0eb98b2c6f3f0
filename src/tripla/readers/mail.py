"""The prose of an e-mail message, with its subject and date."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.errors import MessageError
from itertools import groupby
from typing import Any

from tripla.errors import InputError
from tripla.readers.dates import iso_date
from tripla.readers.files import OnError
from tripla.readers.html import html_prose
from tripla.readers.prose import Prose, as_seen, real_title
from tripla.text.decoding import check_encoding, decode

_QUOTE_MARKS = re.compile(r"(?:> ?)*")
_HEADER = re.compile(rb"^(?:from|to|subject|date|content-type):", re.IGNORECASE | re.MULTILINE)


def mail_prose(data: bytes, name: str, encoding: str | None, on_error: OnError) -> Prose:
    """`encoding` is for the parts that do not state their own."""
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    try:
        message = email.message_from_bytes(data, policy=email.policy.default)
        if not message.keys() or not _HEADER.search(data):
            raise InputError(f"{name}: not an e-mail message: it has no headers")
        texts = [text.strip() for text in _texts(message, name, encoding, on_error)]
        subject, sent = message["subject"], message["date"]
    except (MessageError, RecursionError, LookupError, ValueError) as error:
        raise InputError(f"{name}: not an e-mail message that can be read: {error}") from error
    moment = getattr(sent, "datetime", None)
    return Prose("\n\n".join(filter(None, texts)), real_title(subject), iso_date(moment))


def _texts(part: Any, name: str, encoding: str | None, on_error: OnError) -> Iterator[str]:
    kind = part.get_content_type()
    if kind in ("multipart/alternative", "multipart/related"):
        # HTML first: a plain version shows struck-out words, and may be only a stub.
        holders = [inner for inner in part.iter_parts() if inner.get_body(("html",))]
        for inner in holders[-1:] or list(part.iter_parts())[:1]:
            yield from _texts(inner, name, encoding, on_error)
    elif part.is_multipart():  # a forwarded message too
        for inner in part.get_payload():
            yield from _texts(inner, name, encoding, on_error)
    elif kind in ("text/plain", "text/html") and not part.is_attachment():
        charset = part.get_content_charset()
        if charset in (None, "us-ascii", "iso-8859-1"):  # often stated of Windows-1252
            charset = encoding or ("cp1252" if charset == "iso-8859-1" else None)
        check_encoding(charset or "ascii")
        text = decode(part.get_payload(decode=True), name, charset)
        if kind == "text/html":
            yield html_prose(text, name, whole_page=True).text
        else:
            yield as_seen(_unquoted(text, part))
    elif not kind.startswith("image/") and not kind.endswith("-signature"):
        label = part.get_filename() or kind
        on_error(InputError(f"{name}: its attachment {label!r} is not read; save it as a file"))


def _unquoted(text: str, part: Any) -> str:
    """Without the marks of quoted replies, each of which becomes a paragraph of its own."""
    lines = [(_QUOTE_MARKS.match(line), line) for line in text.split("\n")]
    depths = [(marks[0].count(">"), line[marks.end() :]) for marks, line in lines if marks]
    runs = groupby(depths, lambda pair: pair[0])
    text = "\n\n".join("\n".join(line for _, line in run).strip("\n") for _, run in runs)
    if str(part.get_param("format")).lower() != "flowed":
        return text
    joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?<!--) \n(?!\n)", joint, text)
