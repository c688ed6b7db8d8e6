"""`python -m labapp.catalog.kubectl_grammar` rewrites the command judge's grammar, from a lab with the mesh."""

import json
import re
import secrets
import shlex
from collections.abc import Iterator
from typing import Any

from graders.api import Resource
from graders.quiz.grammar import GRAMMAR
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.interface import Lab, LabSpec, Needs
from labapp.settings import Settings

_FLAG = re.compile(r"^    (?:-(\w), )?--([\w-]+)=(.*):$", re.MULTILINE)
_SUBCOMMAND = re.compile(r"^  ([a-z][\w-]*)  +[A-Z]", re.MULTILINE)
# Deprecated flags still work, but no help lists them. They are written here as help would, and kubectl is asked.
_DEPRECATED = "    --record=false:\n    --cpu-percent=-1:\n"


def read(lab: Lab) -> dict[str, Any]:
    def kubectl(*lines: str) -> list[str]:
        script = "".join(f"kubectl {line} 2>&1; printf '\\0'\n" for line in lines)
        return lab.run(script, timeout=600).stdout.split("\0")[:-1]

    helps, level = dict[str, str](), [""]
    while level:
        helps |= dict(zip(level, kubectl(*(f"{verb} --help" for verb in level)), strict=True))
        level = [f"{verb} {name}".strip() for verb in level for name in _subcommands(helps[verb])]
    commands = {verb: _command(verb, text) for verb, text in sorted(helps.items())}
    # Some flags have a value that is optional, and only kubectl's parser knows which.
    worded = {
        name: verb
        for verb, command in commands.items()
        for name, flag in command["flags"].items()
        if flag["default"].isalpha() and not flag["bare"]
    }
    replies = kubectl(*(f"{verb} --help {shlex.quote(f'--{name}')}" for name, verb in worded.items()))
    optional = {name for name, reply in zip(worded, replies, strict=True) if "flag needs an argument" not in reply}
    for command in commands.values():
        for name in optional.intersection(command["flags"]):
            command["flags"][name]["bare"] = command["flags"][name]["bare"] or "(no value)"
    everywhere = _flags(kubectl("options")[0])
    # Some lists split a value at its commas. They read it as CSV, and so refuse a lone quote.
    lists = [
        (verb, name, flag)
        for verb, flags in [("", everywhere), *((verb, command["flags"]) for verb, command in commands.items())]
        for name, flag in flags.items()
        if flag["type"] == "list"
    ]
    replies = kubectl(*(f"{verb} --help --{name}='\"'" for verb, name, _ in lists))
    for (_, _, flag), reply in zip(lists, replies, strict=True):
        flag["commas"] = "invalid argument" in reply
    hidden = [
        (verb, name, flag)
        for verb, command in commands.items()
        for name, flag in _flags(_DEPRECATED).items()
        if "dry-run" in command["flags"]  # they all belong to commands that change something
    ]
    replies = kubectl(*(f"{verb} --help --{name}={flag['default']}" for verb, name, flag in hidden))
    for (verb, name, flag), reply in zip(hidden, replies, strict=True):
        if "unknown flag" not in reply:
            commands[verb]["flags"].setdefault(name, flag)
    return {"global": everywhere, "commands": commands, **_resources(lab.api.resources())}


def _resources(served: list[Resource]) -> dict[str, dict[str, Any]]:
    """Each type under its plural, and the type that each name stands for. kubectl takes the first that fits."""
    names, types = dict[str, str](), dict[str, dict[str, Any]]()
    for resource in served:
        group, _, version = resource.api_version.rpartition("/")
        taken = resource.plural in types and types[resource.plural]["kind"] != resource.kind
        key = f"{resource.plural}.{group}" if taken else resource.plural  # as the metrics of pods are also `pods`
        about = {"kind": resource.kind, "group": group, "versions": [], "namespaced": resource.namespaced}
        if types.setdefault(key, about)["group"] == group:
            types[key]["versions"].append(version)
        names = {alias: key for alias in resource.aliases if not alias.endswith(".")} | names
    return {"resources": dict(sorted(names.items())), "types": dict(sorted(types.items()))}


def _subcommands(text: str) -> Iterator[str]:
    for section in re.findall(r"^\w.*Commands.*:\n((?:  .*\n)+)", text, re.MULTILINE):
        yield from _SUBCOMMAND.findall(section)


def _command(verb: str, text: str) -> dict[str, Any]:
    aliases = re.search(r"^Aliases:\n *(.*)", text, re.MULTILINE)
    usage = text.rpartition("Usage:\n")[2].partition("\n")[0].strip().removeprefix(f"kubectl {verb}".strip())
    usage = re.sub(r"\[(flags|options)\]|SUBCOMMAND", "", usage).strip()
    shapes = (
        ("pods", r"^[^A-Z]*POD\b|LOCAL_PORT"),
        ("nodes", r"^NODE\b"),
        ("any", r"TYPE|RESOURCE|resource\."),
        ("words", "."),
    )
    flags = _flags(text)
    for name in re.findall(r"--([\w-]+)", re.sub(r"\[[^][]*\]|\([^()]*\)", "", usage)):
        if name in flags:  # it is required, so leaving it out is not the same as giving its default
            flags[name]["default"] = ""
    return {
        "names": aliases[1].split(", ") if aliases else [verb.rpartition(" ")[2]],
        "takes": next((takes for takes, pattern in shapes if re.search(pattern, usage)), ""),
        "flags": flags,
    }


def _flags(text: str) -> dict[str, dict[str, Any]]:
    def described(short: str, default: str) -> dict[str, str]:
        kinds = (
            ("bool", "true|false"),
            ("number", r"-?\d+"),
            ("duration", r"(\d+[hms])+"),
            ("list", r"\[.*\]"),
            ("text", ".*"),
        )
        kind = next(kind for kind, pattern in kinds if re.fullmatch(pattern, default))
        default = default.strip("'[]") if "/" not in default else ""  # a default path is the machine's, not kubectl's
        return {"short": short, "type": kind, "default": default, "bare": "true" if kind == "bool" else ""}

    return {name: described(short, default) for short, name, default in _FLAG.findall(text)}


def as_text(grammar: dict[str, Any]) -> str:
    """A line for each command, flag or alias, so that an upgrade's changes can be read."""
    parts = (
        ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in part.items())
        for part in grammar.values()
    )
    return "{\n" + ",\n".join(f'"{name}": {{\n{part}\n}}' for name, part in zip(grammar, parts, strict=True)) + "\n}\n"


if __name__ == "__main__":
    started = LocalBackend(Settings.from_env()).start(LabSpec(secrets.token_hex(8), Needs(addons=["mesh"]), tied=True))
    try:
        GRAMMAR.write_text(as_text(read(started)))
    finally:
        started.destroy()
