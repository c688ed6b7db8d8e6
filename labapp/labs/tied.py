"""A lab that ends with the block that uses it, or with this process."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path

from .interface import Backend, Lab, LabSpec, Needs


@contextlib.contextmanager
def tied_lab(backend: Backend, needs: Needs, files: Path | None = None, lab_id: str = "") -> Iterator[Lab]:
    lab = backend.start(LabSpec(lab_id or secrets.token_hex(8), needs, files=files, tied=True))
    try:
        yield lab
    finally:
        lab.destroy()
