"""The command that installs a package with this host's own package manager."""

import shutil
from pathlib import Path

TABLE = Path(__file__).with_name("packages.txt")


def install_command(need: str) -> str:
    """For root. Empty on a host with none of the package managers in the table."""
    lines = (line for line in TABLE.read_text().splitlines() if not line.startswith("#"))
    rows = {name: cells for name, *cells in ([cell.strip() for cell in line.split("|")] for line in lines)}
    for manager, command, packages in zip(rows["need"], rows["command"], rows[need], strict=True):
        if shutil.which(manager):
            return f"{command} {packages}"
    return ""
