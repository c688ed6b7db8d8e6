import codecs

import pytest

from graders.text import BadFile, decode, nearest

TEXT = "name: café\nkind: Pod\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\r\n").encode(),
        b"".join(line.encode("utf-8-sig") for line in TEXT.splitlines(keepends=True)),
    ],
)
def test_every_usual_way_of_saving_gives_the_same_text(data):
    assert decode(data, "a.yaml") == TEXT


def test_another_encoding_is_named_with_its_line():
    with pytest.raises(BadFile, match=r"a\.yaml, line 2: this is not UTF-8"):
        decode("a: b\nc: é\n".encode("cp1252"), "a.yaml")


def test_binary_data_is_refused():
    with pytest.raises(BadFile, match="binary"):
        decode(b"a long enough line of text\n\0", "a.yaml")


def test_nearest_ignores_case_and_gives_up_on_strangers():
    assert nearest("web.yaml", ["Web.YML", "db.json"]) == "Web.YML"
    assert nearest("web.yaml", ["notes.txt"]) is None
