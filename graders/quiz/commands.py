"""A typed kubectl command, parsed into what it means. It is never run.

What kubectl accepts is in `kubectl.json`, which `python -m labapp.catalog.kubectl_grammar` reads off the pinned one.
"""

import json
import posixpath
import re
import shlex
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from graders.meaning import image_parts, seconds
from graders.messages import Message, Unmet, say
from graders.text import clip, suggestion

GRAMMAR = Path(__file__).with_name("kubectl.json")
MAX_LENGTH = 500

_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "—": "--", "–": "--", "−": "-"})
_BOOLEANS = {word: truth for truth, words in (("true", "1 t true"), ("false", "0 f false")) for word in words.split()}


@dataclass(frozen=True)
class Command:
    verb: str
    operands: tuple[str, ...]
    flags: Mapping[str, str]
    """By long name, without those that are left at their default."""
    program: tuple[str, ...]
    """What follows `--`."""


@cache
def grammar() -> dict[str, Any]:
    return dict(json.loads(GRAMMAR.read_text()))


def flags_of(verb: str) -> dict[str, dict[str, Any]]:
    return {**grammar()["global"], **grammar()["commands"][verb]["flags"]}


def parse(text: str) -> Command:
    words = _words(text)
    if not words or words[0] not in ("kubectl", "k"):
        raise Unmet(say("The command should begin with kubectl, or k."))
    own, program = (words[1 : words.index("--")], words[words.index("--") + 1 :]) if "--" in words else (words[1:], [])
    verb, rest = _verb(own)
    operands, flags = _arguments(verb, rest)
    if verb == "logs" and len(operands) == 2 and "container" not in flags:  # the older way to name a container
        flags["container"] = operands.pop()
    if program:
        program[0] = re.sub(r"^(/usr)?/bin/", "", program[0])
    account = [operands.pop()] if verb == "set serviceaccount" and operands else []
    return Command(verb, (*_objects(grammar()["commands"][verb]["takes"], operands), *account), flags, tuple(program))


def _words(text: str) -> list[str]:
    line = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).strip().strip("`").removeprefix("$ ").rstrip("; ")
    lexer = shlex.shlex(re.sub(r"\\\r?\n", " ", line), posix=True, punctuation_chars="|;&<>")
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        words = list(lexer)
    except ValueError as error:
        raise Unmet(say("A quote is not closed.")) from error
    if any(word and not word.strip("|;&<>") for word in words):
        raise Unmet(say("Give one kubectl command, with no pipe or redirection."))
    return words


def _verb(words: list[str]) -> tuple[str, list[str]]:
    """The subcommand, and the other words. Flags may stand before it, or inside it."""
    commands, verb, rest, index = grammar()["commands"], "", list[str](), 0
    while index < len(words):
        word, below = words[index], _subcommands(verb)
        if word.startswith("-"):
            known = flags_of(verb)
            named = next((flag for name, flag in known.items() if word in (f"--{name}", f"-{flag['short']}")), None)
            width = 2 if "=" not in word and (len(word) == 2 or word[1] == "-") and not (named and named["bare"]) else 1
            rest, index = rest + words[index : index + width], index + width
        elif word in below:
            verb, index = below[word], index + 1
        else:
            if below and not commands[verb]["takes"]:
                text = say("kubectl has no command `{name}`.", name=clip(f"{verb} {word}".strip()))
                raise Unmet(text.then(suggestion(word, below)))
            break
    if not verb:
        raise Unmet(say("The command says nothing to do, such as get or logs."))
    return verb, rest + words[index:]


def _subcommands(verb: str) -> dict[str, str]:
    below = {
        name: command for name, command in grammar()["commands"].items() if name and name.rpartition(" ")[0] == verb
    }
    return {alias: name for name, command in below.items() for alias in command["names"]}


def _arguments(verb: str, words: list[str]) -> tuple[list[str], dict[str, str]]:
    known, operands, values = flags_of(verb), [], dict[str, list[str]]()
    remaining = iter(words)
    for word in remaining:
        if not word.startswith("-") or word == "-":
            operands.append(word)
            continue
        for name, value in _flags_in(word, verb):
            if value is None and (value := known[name]["bare"] or next(remaining, None)) is None:
                raise Unmet(say("`--{flag}` needs a value.", flag=name))
            values[name] = [*values.get(name, []), value] if known[name]["type"] == "list" else [value]
    meant = {name: _meaning(name, known[name]["type"], ",".join(given)) for name, given in values.items()}
    defaults = {name: known[name]["default"] for name in meant}
    if verb == "logs" and "selector" in meant:
        defaults["tail"] = "10"
    return operands, {name: value for name, value in meant.items() if value != defaults[name]}


def _flags_in(word: str, verb: str) -> Iterator[tuple[str, str | None]]:
    """The flags in one word, each with the value that is joined to it: `--tail=5`, `-it`, `-capp`."""
    known = flags_of(verb)
    if word.startswith("--"):
        name, equals, value = word[2:].partition("=")
        if name not in known:
            text = say("`kubectl {verb}` has no flag `{flag}`.", verb=verb, flag=clip(f"--{name}"))
            raise Unmet(text.then(suggestion(f"--{name}", (f"--{other}" for other in known))))
        yield name, value if equals else None
        return
    shorts = {flag["short"]: name for name, flag in known.items()}
    if len(name := word[1:].partition("=")[0]) > 2 and name in known:
        raise Unmet(say("A long flag has two dashes: `-{flag}`.", flag=f"-{name}"))
    for index, letter in enumerate(word[1:], 2):
        if letter not in shorts:
            raise Unmet(say("`kubectl {verb}` has no flag `{flag}`.", verb=verb, flag=f"-{letter}"))
        if word[index:].startswith("=") or not known[shorts[letter]]["bare"]:
            yield shorts[letter], word[index:].removeprefix("=") if word[index:] else None
            return
        yield shorts[letter], None


def _meaning(name: str, kind: str, value: str) -> str:
    meant: str | None = value
    if kind == "bool":
        meant = _BOOLEANS.get(value.lower())
    elif kind == "number":
        meant = str(int(value)) if re.fullmatch(r"[-+]?[0-9]+", value) else None
    elif kind == "duration":
        meant = None if (length := seconds(value)) is None else f"{float(length):.10g}s"
    elif name == "image":
        meant = (
            ":".join(image_parts(value)).removesuffix(":latest").removesuffix(":").removeprefix("docker.io/library/")
        )
    elif name == "from":
        meant = _spelt_out(value)
    elif name == "filename":
        meant = ",".join(sorted(map(posixpath.normpath, value.split(","))))
    elif name.endswith("selector") or kind == "list":
        terms = re.split(r",(?![^(]*\))", value.replace("==", "="))
        tight = (re.sub(r" *([=,()]) *", r"\1", term.strip()) for term in terms)
        meant = ",".join(sorted(re.sub(r" +in\(([^,]*)\)$", r"=\1", term) for term in tight))
    elif name == "sort-by" and "." in value.lstrip("{."):  # a path; `top` takes a bare word
        meant = "." + value.strip("{}").lstrip(".")
    if meant is None:
        raise Unmet(say("`{value}` is not a value that `--{flag}` takes.", value=clip(value), flag=name))
    return meant


def _spelt_out(operand: str) -> str:
    kind, slash, name = operand.partition("/")
    return f"{grammar()['resources'].get(kind.lower(), kind)}/{name}" if slash else operand


def _objects(takes: str, operands: list[str]) -> tuple[str, ...]:
    """Objects as `type/name`, however they were written: `pod web`, `po/web` or, for logs, just `web`."""
    types: dict[str, str] = grammar()["resources"]
    if not operands or takes in ("", "words"):
        return tuple(operands)
    first, *rest = operands
    if "/" not in first and takes != "any":
        return (f"{takes}/{first}", *rest)
    if "/" in first:
        return tuple(sorted(map(_spelt_out, operands)))
    kinds = [types.get(kind.lower(), kind) for kind in first.split(",")]
    changes = [word for word in rest if "=" in word or word.endswith("-")]  # as in `label pod web tier=front`
    named = [f"{kind}/{name}" for kind in kinds for name in rest if name not in changes]
    return tuple(sorted([*(named or kinds), *changes]))


def difference(typed: str, accepted: Sequence[str]) -> Message | None:
    """None if the command means the same as an accepted one. Otherwise, which part is off."""
    try:
        found = parse(typed)
    except Unmet as unmet:
        return unmet.message
    faults = min((list(_faults(found, parse(command))) for command in accepted), key=len)
    return faults[0].then(faults[1] if len(faults) > 1 else None) if faults else None


def _faults(found: Command, wanted: Command) -> Iterator[Message]:
    if found.verb != wanted.verb:
        yield say("This is a job for `kubectl {wanted}`, not `kubectl {found}`.", wanted=wanted.verb, found=found.verb)
        yield from [say("The rest was not compared.")] * 20  # any command with the right verb is a nearer miss
        return
    for name in sorted({*found.flags, *wanted.flags}):
        if name not in found.flags:
            yield say("`--{flag}` is missing.", flag=name)
        elif name not in wanted.flags:
            yield say("`--{flag}` was not asked for.", flag=name)
        elif found.flags[name] != wanted.flags[name]:
            yield say(
                "`--{flag}` should be `{wanted}`, not `{found}`.",
                flag=name,
                wanted=wanted.flags[name],
                found=found.flags[name],
            )
    if found.program != wanted.program:
        program = shlex.join(wanted.program)
        yield say("After `--` comes `{program}`.", program=program) if program else say("Nothing should follow `--`.")
    if found.operands != wanted.operands:
        names = {"wanted": " ".join(wanted.operands) or "-", "found": " ".join(found.operands) or "-"}
        yield say("It should act on `{wanted}`, and acts on `{found}`.", **names)
