"""Assertions on plain data, and the words for the one that fails."""

import base64
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from graders import meaning, patterns
from graders.content import templates
from graders.content.assertion import Assertion, compile_path
from graders.differences import shown
from graders.messages import Message, say, verbatim
from graders.text import clip, nearest

BRIEF = 120
_DECIMAL_COMMA = re.compile(r"[-+]?(?![1-9][0-9]{0,2},[0-9]{3}(?![0-9]))[0-9]+,[0-9]+[A-Za-z%]*")


@dataclass(frozen=True)
class Mismatch:
    message: Message
    custom: bool = False
    progress: int = 0
    """How many tests passed first. Among alternatives, the one that got furthest is reported."""
    seen: Message | None = None
    """What was found, to follow an author's message that does not say."""


@dataclass(frozen=True)
class Place:
    """Where a value is, in words, and how to treat it."""

    subject: str | Message
    path: str = ""
    typed: bool = False
    """A person typed it as an answer: be lenient, and give nothing away."""
    reveal: bool = True
    unset: bool = False
    """The value is the assertion's default."""

    def below(self, path: str) -> "Place":
        return replace(self, path=self.path + path)

    def words(self) -> Message:
        path = re.sub(r"""\[\?@\.(?:metadata\.)?name *== *(['"])([^'"]*)\1\]""", r"[\2]", self.path).lstrip(".")
        path = path.removeprefix("computed.")
        if path:
            return say("`{path}` in {subject}", path=path, subject=self.subject)
        return self.subject if isinstance(self.subject, Message) else verbatim(self.subject)


def mismatch(assertion: Assertion, data: Any, place: Place) -> Mismatch | None:
    place = replace(place, reveal=place.reveal and assertion.reveal and not place.typed)
    selected = list(_select(assertion.path, data, place))
    if not selected and "default" in assertion.model_fields_set:
        selected = [(assertion.default, replace(place.below(assertion.path[1:]), unset=True))]
    if (problem := _wrong_number(assertion, len(selected), data, place)) or not selected:
        if problem and not selected and assertion.count is None and "{found}" in (assertion.message or ""):
            return Mismatch(problem)  # the author's words are about a value, and there is none
        return _worded(assertion, Mismatch(problem), len(selected)) if problem else None
    if assertion.match == "all" and (gap := _gap(assertion, data, place)):
        return gap
    mismatches = [_test(assertion, value, where) for value, where in selected]
    if assertion.match == "any":
        return _closest(mismatches)
    return next(filter(None, mismatches), None)


def _closest(mismatches: Sequence[Mismatch | None]) -> Mismatch | None:
    return None if None in mismatches else max(filter(None, mismatches), key=lambda found: found.progress)


def _select(path: str, data: Any, place: Place) -> Iterator[tuple[Any, Place]]:
    if path == "$":
        yield data, place
    elif isinstance(data, dict | list):  # the library would parse text as JSON
        for match in compile_path(path).finditer(data):
            yield match.obj, place.below(_readable(match.parts, data))


def _readable(parts: Sequence[Any], data: Any) -> str:
    """A list's item goes by its name, where it has one."""
    text = ""
    for part in parts:
        listed, data = isinstance(data, list), data[part]
        name = data.get("name") or _name_of(data) if isinstance(data, dict) else None
        text += f"[{clip(str(name or part), 63)}]" if listed else f".{clip(str(part), 63)}"
    return text


def _name_of(item: Mapping[str, Any]) -> Any:
    return item["metadata"].get("name") if isinstance(item.get("metadata"), dict) else None


def _gap(assertion: Assertion, data: Any, place: Place) -> Mismatch | None:
    """In `items[*].field`, an item without the field would drop out of the selection and so escape "all"."""
    head, star, tail = assertion.path.rpartition("[*]")
    for item, where in _select(head + star, data, place) if star and tail else ():
        if not any(_select(f"${tail}", item, where)):
            if "default" not in assertion.model_fields_set:
                return _worded(assertion, Mismatch(_unset(f"${tail}", item, where)), "")
            if found := _test(assertion, assertion.default, where.below(tail)):
                return found
    return None


def _wrong_number(assertion: Assertion, count: int, data: Any, place: Place) -> Message | None:
    where = place.below(assertion.path[1:]).words()
    if assertion.count is not None and count != assertion.count:
        text = say("The number of {where} is {found}.", where=where, found=count)
        return text.then(say("The task asks for {wanted}.", wanted=assertion.count) if place.reveal else None)
    if assertion.present is False:
        return say("{where} is set, and should not be.", where=where) if count else None
    if count or assertion.count is not None:
        return None
    plain = place.reveal and not (assertion.formula or assertion.read_as)
    wish = next((_wish(test, getattr(assertion, test)) for test in assertion.tests() if plain), None)
    return _unset(assertion.path, data, place, wish)


def _unset(path: str, data: Any, place: Place, wish: Message | None = None) -> Message:
    """Names the outermost field that is missing: that there is no probe says more than that it has no port."""
    while (outer := re.fullmatch(r"(.*[^.])\.\w+", path)) and not any(_select(outer[1], data, place)):
        path, wish = outer[1], None
    text = say("{where} is not set.", where=place.below(path[1:]).words()).then(wish)
    around = (
        [key for item, _ in _select(outer[1], data, place) if isinstance(item, dict) for key in item] if outer else []
    )
    close = nearest(path.rpartition(".")[2], around, cutoff=0.85)
    return text.then(say("There is one named {name}.", name=close) if close else None)


def _worded(assertion: Assertion, found: Mismatch, value: Any) -> Mismatch:
    if assertion.message is None or found.custom:
        return found
    message = verbatim(assertion.message.replace("{found}", shown(value)))
    return replace(found, message=message.then(None if "{found}" in assertion.message else found.seen), custom=True)


def _read(text: Any, form: str) -> Any:
    if form == "lines":
        return [line.strip() for line in text.splitlines() if line.strip()]
    return json.loads(base64.urlsafe_b64decode(text.strip().split(".")[1] + "==") if form == "jwt" else text)


def _test(assertion: Assertion, value: Any, place: Place) -> Mismatch | None:
    if assertion.read_as:
        try:
            value = _read(value, assertion.read_as)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            names = {"where": place.words(), "found": shown(value), "format": assertion.read_as.upper()}
            return Mismatch(say("{where} is `{found}`, which cannot be read as {format}.", **names))
    if assertion.formula:
        try:
            value = templates.evaluate(assertion.formula, value if isinstance(value, dict) else {"value": value})
        except templates.BadTemplate:
            return Mismatch(
                say("{where} lacks a field of `{formula}`.", where=place.words(), formula=assertion.formula)
            )
        place = place.below(f": {assertion.formula}")
    for progress, found in enumerate(_trials(assertion, value, place)):
        if found:
            return _worded(assertion, replace(found, progress=found.progress + progress + 1), value)
    return None


def _trials(assertion: Assertion, value: Any, place: Place) -> Iterator[Mismatch | None]:
    def differs(wanted: Message | None) -> Mismatch:
        if place.typed:
            return Mismatch(
                say("{name} holds `{found}`, which is not the answer.", name=place.subject, found=shown(value))
            )
        found = say("{where} is `{found}`.", where=place.words(), found=shown(value))
        found = say("{where} is not set.", where=place.words()) if place.unset else found
        # An author's message says more than a value that is no field of the learner's.
        derived = place.path.startswith(".computed") or not (place.path or isinstance(place.subject, str))
        brief = len(_text(value)) <= BRIEF and not derived
        return Mismatch(found.then(wanted if place.reveal else None), seen=found if brief else None)

    for test in assertion.tests():
        wanted = getattr(assertion, test)
        yield None if _holds(test, value, wanted, assertion.in_order, place.typed) else differs(_wish(test, wanted))
    for inner in assertion.all_of:
        yield mismatch(inner, value, place)
    if assertion.any_of:
        yield _closest([mismatch(inner, value, place) for inner in assertion.any_of])
    if assertion.not_ and not mismatch(assertion.not_, value, place):
        yield differs(say("The task rules that out."))


def _holds(test: str, found: Any, wanted: Any, in_order: bool, typed: bool) -> bool:
    """A typed `0,5` holds if it does as it stands, as a list perhaps, or as `0.5`. `1,500` could be two numbers."""
    if typed and isinstance(found, str) and _DECIMAL_COMMA.fullmatch(found):
        return any(_holds_as_written(test, each, wanted, in_order, typed) for each in (found, found.replace(",", ".")))
    return _holds_as_written(test, found, wanted, in_order, typed)


def _holds_as_written(test: str, found: Any, wanted: Any, in_order: bool, typed: bool) -> bool:
    match test:
        case "equals":
            return _same(found, wanted, in_order, typed)
        case "one_of":
            return any(_same(found, option, in_order, typed) for option in wanted)
        case "matches":
            return not isinstance(found, dict | list) and patterns.found("(?i)" * typed + wanted, _text(found))
        case "contains":
            return _contains(found, wanted, typed, top=True)
        case "duration":
            return meaning.seconds(found) == meaning.seconds(wanted)
        case "image":
            return isinstance(found, str) and meaning.same_image(found, wanted)
        case "selects":
            return isinstance(found, dict) and meaning.selects(found, wanted)
    amount, limit = meaning.quantity(found), meaning.quantity(wanted)
    if amount is None or limit is None:
        return False
    return {"quantity": amount == limit, "at_least": amount >= limit, "at_most": amount <= limit}[test]


def _wish(test: str, wanted: Any) -> Message | None:
    text = ", ".join(map(shown, wanted)) if test == "one_of" else shown(wanted)
    return {
        "one_of": say("The task asks for one of `{wanted}`.", wanted=text),
        "at_least": say("The task asks for at least `{wanted}`.", wanted=text),
        "at_most": say("The task asks for at most `{wanted}`.", wanted=text),
        "contains": say("It should include `{wanted}`.", wanted=text),
        "selects": say("It should select pods labelled `{wanted}`.", wanted=text),
        "matches": None,  # a pattern would mean little to a learner
    }.get(test, say("The task asks for `{wanted}`.", wanted=text))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _folded(value: Any, typed: bool) -> str:
    return unicodedata.normalize("NFKC", _text(value)).casefold() if typed else _text(value)


def _same(found: Any, wanted: Any, in_order: bool, typed: bool) -> bool:
    if isinstance(wanted, dict):
        keys_agree = isinstance(found, dict) and set(found) == set(wanted)
        return keys_agree and all(_same(found[key], item, in_order, typed) for key, item in wanted.items())
    if isinstance(wanted, list):
        items = re.findall(r"[^\s,;、]+", found) if typed and isinstance(found, str) else found
        if not isinstance(items, list) or len(items) != len(wanted):
            return False
        left = list(items)
        for item in wanted:
            candidates = left[:1] if in_order else left
            index = next((i for i, other in enumerate(candidates) if _same(other, item, in_order, typed)), None)
            if index is None:
                return False
            del left[index]
        return True
    if isinstance(wanted, int | float) and not isinstance(wanted, bool):
        number = re.fullmatch(r"[-+]?[0-9]{1,30}(\.[0-9]{1,30})?", _folded(found, typed))
        return number is not None and Fraction(number[0]) == Fraction(str(wanted))
    if all(isinstance(each, str) and re.fullmatch(r"[0-9]{1,30}(\.[0-9]{1,30})?%", each) for each in (found, wanted)):
        return Fraction(found[:-1]) == Fraction(wanted[:-1])
    return not isinstance(found, dict | list) and _folded(found, typed) == _folded(wanted, typed)


def _contains(found: Any, wanted: Any, typed: bool, top: bool = False) -> bool:
    if isinstance(found, list):
        items = wanted if isinstance(wanted, list) else [wanted]
        return all(any(_contains(other, item, typed) for other in found) for item in items)
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(k in found and _contains(found[k], v, typed) for k, v in wanted.items())
    if top and isinstance(found, str):
        parts = wanted if isinstance(wanted, list) else [wanted]
        return all(_folded(part, typed) in _folded(found, typed) for part in parts)
    return _same(found, wanted, False, typed)
