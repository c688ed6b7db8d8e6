"""Relocates a Go program once, on disk, so that labs share the pages that each would otherwise patch for itself.

conda-forge builds Kubernetes as position-independent executables. Patching them at every start costs a lab a fifth of
its memory. The result runs at a fixed address, as the Kubernetes project's own builds do.
"""

import mmap
import struct
from pathlib import Path

_X86_64 = 62
_FIXED, _MOVABLE = 2, 3
_LOAD, _DYNAMIC = 1, 2
_TABLE, _TABLE_SIZE = 7, 8
_RELATIVE = 8


def prelink(program: Path) -> bool:
    """False, with the file unchanged, unless it was linked for an address and has only plain relocations."""
    with program.open("r+b") as file, mmap.mmap(file.fileno(), 0) as elf:
        if elf[:5] != b"\x7fELF\x02" or struct.unpack_from("<HH", elf, 16) != (_MOVABLE, _X86_64):
            return False
        first, size, count = struct.unpack_from("<Q14xHH", elf, 32)
        segments = [struct.unpack_from("<I4xQQ8xQ", elf, first + size * number) for number in range(count)]
        loaded = [segment[1:] for segment in segments if segment[0] == _LOAD]
        if loaded[0][1] == 0:
            return False

        def place_of(address: int) -> int:
            return int(next(at + address - start for at, start, length in loaded if start <= address < start + length))

        [(_, begin, _, length)] = (segment for segment in segments if segment[0] == _DYNAMIC)
        fields = {struct.unpack_from("<q", elf, at)[0]: at + 8 for at in range(begin, begin + length, 16)}
        table, table_size = (struct.unpack_from("<Q", elf, fields[tag])[0] for tag in (_TABLE, _TABLE_SIZE))
        relocations = list(struct.iter_unpack("<QQQ", elf[place_of(table) : place_of(table) + table_size]))
        if any(kind != _RELATIVE for _, kind, _ in relocations):
            return False
        for address, _, value in relocations:
            struct.pack_into("<Q", elf, place_of(address), value)
        struct.pack_into("<Q", elf, fields[_TABLE_SIZE], 0)
        struct.pack_into("<H", elf, 16, _FIXED)
        return True
