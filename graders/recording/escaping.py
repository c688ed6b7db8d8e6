"""Recorded text, written so that nothing reads it as a template or as part of a script."""

import re
from typing import Any

import yaml

END = "END"


def escaped(data: Any) -> Any:
    """Filling its templates gives the data back."""
    if isinstance(data, dict):
        return {escaped(key): escaped(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(escaped, data))
    return re.sub(r"\$(?=\{[{%])", "${{ '$' }}", data) if isinstance(data, str) else data


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """kubectl also reads `y`, `1e3` and `0o17` as other types, which this library does not know."""
        ambiguous = re.fullmatch(r"[yYnN]|[-+.0-9][-+.0-9a-fA-FoOxX_]*", data)
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else "'" if ambiguous else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(*documents: Any) -> str:
    return str(yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20))


def with_input(command: str, text: str) -> str:
    """A line of the text could end the here-document, or be taken for the mark of a step. Indented, none can."""
    lines = text.removesuffix("\n").split("\n")
    if not any(line == END or line.startswith(("# step:", "# fails:")) for line in lines):
        return "\n".join([f"{command} <<'{END}'", *lines, END, ""])
    return "\n".join([f"cut -c2- <<'{END}' | {command}", *(f" {line}" for line in lines), END, ""])
