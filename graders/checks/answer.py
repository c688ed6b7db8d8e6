"""`answer`: a short answer, saved in a workspace file."""

import re
import unicodedata

from graders.assertions import Place, mismatch
from graders.check_kind import CheckContext, Kind
from graders.content.errors import Model
from graders.content.fields import FileName
from graders.messages import Unmet, say

from .file import text_of


class Keys(Model):
    answer: FileName | None = None
    """A workspace file with a short answer, shown as a field. Case, quotes and outer spaces do not matter."""


def judge(context: CheckContext, name: str) -> None:
    unanswered = say("There is no answer in {name} yet.", name=name)
    text = unicodedata.normalize("NFKC", text_of(context, name, unanswered)).strip()
    if quoted := re.fullmatch(r"[\"'`“‘«「](.*)[\"'`”’»」]", text):
        text = quoted[1].strip()
    if not text:
        raise Unmet(unanswered)
    # A command's output often says the same thing once for each pod or line.
    repeats = [parts[0] for parts in (text.splitlines(), text.split()) if len(parts) > 1 and len(set(parts)) == 1]
    if not any(mismatch(context.check, once, Place(name, typed=True)) is None for once in repeats):
        context.require_assertions(text, Place(name, typed=True))


KIND = Kind("answer", Keys, judge, takes_assertions=True, needs_assertions=lambda name: True, reads_file=True)
