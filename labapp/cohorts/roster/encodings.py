"""Which encoding a roster is in. With no byte-order mark, it is the one in which the words look like words.

A roster may have a single accented letter, which is too little for detectors that go by statistics.
"""

import re

from graders.messages import Problem, say
from graders.text import BadFile, decode

LEGACY = {"cp932": "Shift_JIS", "cp1251": "Windows-1251", "cp1252": "Windows-1252"}
CHOICES = {"utf-8": "UTF-8", **LEGACY, "cp1250": "Windows-1250", "cp866": "DOS Cyrillic", "mac-roman": "Mac Roman"}

_WORD = re.compile(r"[A-Za-z]*[^\x00-\x7f][^\x00-\x40\x5b-\x60\x7b-\x7f]*")
_PUNCTUATION = re.compile("(?<![,;\t|])[»”’–—…]|(?<!\\w)[«“„‘]|[\xa0№°·\u3000-\u3004\u3008-\u3011（）・，．／：＃＠－]")
_SHAPES = {
    "cp932": re.compile(
        "(?:[A-Za-z０-９Ａ-Ｚａ-ｚ]*[々ぁ-ヾ一-鿿豈-\ufaff]+[A-Za-z]*)+|[Ａ-Ｚａ-ｚ０-９]+|(?:[ｦ-ﾝ]|[ｳｶ-ﾄﾊ-ﾎ][ﾞﾟ])+"
    ),
    "cp1251": re.compile("[А-ЯЁІЇЄҐЎ]+|(?:[А-ЯЁІЇЄҐЎ]?[а-яёіїєґў]+){1,2}"),
    "cp1252": re.compile("(?!.*[^A-Za-z]{3}|.*[à-ÿ][A-Z])(?:(?=.*[A-Za-z])[A-Za-zÀ-ÖØ-öø-ÿŠšŽžŒœºª]+|[àÀÉÅÖØ])"),
}
# Other encodings' bytes, read as Shift_JIS, give kanji from its rare second level, or kanji inside Latin words.
_UNLIKELY_JAPANESE = re.compile("[a-z][一-鿿]|[一-鿿][a-z]")


def text_of(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of its encoding if that was a guess."""
    if encoding:
        try:
            return decode(data.decode(encoding).encode(), "roster"), ""
        except (UnicodeError, LookupError):
            raise Problem(say("The file is not in the encoding {name}.", name=encoding[:40])) from None
    try:
        return decode(data, "roster"), ""
    except BadFile as error:
        if b"\0" in data:
            raise Problem(say("This is not a CSV, TSV or xlsx file, or it is damaged.")) from error
        if len(set(data.decode(errors="ignore")) - set(map(chr, range(128)))) > 2 * data.decode(errors="replace").count(
            "\ufffd"
        ):
            text = say(
                "Line {line} is not UTF-8, though most of the file is. Save it again as CSV UTF-8.", line=error.line
            )
            raise Problem(text) from error
    (best, codec), (second, _) = sorted(((_likeness(data, codec), codec) for codec in LEGACY), reverse=True)[:2]
    if best < 0.75 or best == second:
        raise Problem(say("The file's encoding is unclear. Name the encoding, or save the file as CSV UTF-8 or xlsx."))
    return text_of(data, codec)[0], LEGACY[codec]


def _likeness(data: bytes, codec: str) -> float:
    """The share of words beyond ASCII that could be words of the codec's languages."""
    try:
        text = data.decode(codec)
    except UnicodeDecodeError:
        return -1
    words = [word[:40] for word in _WORD.findall(_PUNCTUATION.sub(" ", re.sub(r"[A-Za-z]{40,}", "a", text)))[:2000]]
    if not words:  # only punctuation, on which the two Windows code pages agree
        return float(codec == "cp1252")
    return sum(_plausible(word, codec) for word in words) / len(words)


def _plausible(word: str, codec: str) -> float:
    if not _SHAPES[codec].fullmatch(word):
        return 0
    if codec != "cp932":
        return 1
    rare = sum(letter.encode(codec) >= b"\x98\x9f" and len(letter.encode(codec)) == 2 for letter in word)
    return 0 if _UNLIKELY_JAPANESE.search(word) else 1 - rare / len(word) / 2
