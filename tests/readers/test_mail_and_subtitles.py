from email.message import EmailMessage

import pytest

from tripla.errors import InputError
from tripla.readers import read_paths


def test_a_multipart_message(tmp_path):
    inner, message = EmailMessage(), EmailMessage()
    inner["From"] = "ola@example.com"
    inner.set_content("O João não saiu.", charset="iso-8859-1", cte="base64")
    message["Subject"], message["Date"] = "A fábrica", "Thu, 02 May 2024 23:30:00 -0300"
    message.set_content("The rent is 500 700 euros.")
    message.add_alternative("<p>The rent is <s>500</s> 700 euros.</p>", subtype="html")
    message.add_attachment(inner)
    message.add_attachment(b"logo", "image", "png", filename="logo.png")
    message.add_attachment(b"%PDF", "application", "pdf", filename="lease.pdf")
    (tmp_path / "a.eml").write_bytes(bytes(message))
    errors = []
    [source] = read_paths([tmp_path], on_error=errors.append)
    assert source.text == "The rent is 700 euros.\n\nO João não saiu."
    assert (source.title, source.date) == ("A fábrica", "2024-05-02")
    assert ["lease.pdf" in str(error) for error in errors] == [True]


def test_a_flowed_reply(tmp_path):
    (tmp_path / "a.eml").write_bytes(
        b"Content-Type: text/plain; format=flowed\r\n\r\n"
        b"I agree.\r\n> Acme did \r\n> not sell.\r\n>> Did it?\r\n"
    )
    [source] = read_paths([tmp_path])
    assert source.text == "I agree.\n\nAcme did not sell.\n\nDid it?"


def test_webvtt(tmp_path):
    (tmp_path / "a.vtt").write_text(
        "WEBVTT\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nintro\n"
        "00:01.000 --> 00:03.000 align:start\n<v Ann>Acme <00:02.000><c>did</c> not...\n\n"
        "NOTE check\nthis\n\n00:03.000 --> 00:05.000\n...sell AT&amp;T.\n[music]\n\n"
        "00:05.000 --> 00:06.000\n<v Bob>Who won\n\n"
        "00:06.000 --> 00:07.000\nWho won\nin\n1999?\n- {\\an8}Ola did.\n"
    )
    [source] = read_paths([tmp_path])
    assert source.text == "Acme did not sell AT&T.\n\nWho won in 1999?\n\nOla did."


@pytest.mark.parametrize("name", ["a.eml", "a.srt", "a.mbox"])
def test_what_is_not_of_its_kind_is_named(tmp_path, name):
    (tmp_path / name).write_text("Acme sold the mill.")
    with pytest.raises(InputError, match=name):
        list(read_paths([tmp_path / name]))
