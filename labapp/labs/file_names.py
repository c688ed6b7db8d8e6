"""The names that people type for workspace files."""

import posixpath
import re

from labapp.runtime.protocol import WORKSPACE

_HOME = re.compile(r"(~|~root|\$HOME|\$\{HOME\})(?=/|$)")


def in_workspace(typed: str) -> str:
    """The file that a shell in the workspace would take this for. Any other place stays absolute, and so is refused."""
    expanded = WORKSPACE + typed[home.end() :] if (home := _HOME.match(typed)) else typed
    if posixpath.basename(expanded) in ("", ".", ".."):  # a folder, which is refused as it is
        return typed
    path = "/" + posixpath.normpath(posixpath.join(WORKSPACE, expanded)).lstrip("/")
    return path.removeprefix(f"{WORKSPACE}/")
