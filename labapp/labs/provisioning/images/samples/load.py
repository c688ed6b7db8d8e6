"""The samples that use CPU and memory."""

import math
import mmap
import os
import re
import signal
import sys

from .server import Request, end_on_signals, flags, log, serve

UNITS = {"": 1, "k": 10**3, "M": 10**6, "G": 10**9, "Ki": 1 << 10, "Mi": 1 << 20, "Gi": 1 << 30}


def hpa_example() -> None:
    def answer(request: Request) -> str:
        sum(map(math.sqrt, range(1_000_000)))
        return "OK!"

    serve(80, answer)


def stress() -> None:
    options = flags(sys.argv[1:], cpus="0", mem_total="0", mem_alloc_size="4Ki", mem_alloc_sleep="1ms", logtostderr="")
    if not (quantity := re.fullmatch(r"([0-9]+)(k|[KMG]i|[MG]|)", options.mem_total)):
        sys.exit(f"-mem-total must be a quantity such as 500Mi, not {options.mem_total}")
    log(f'Allocating "{options.mem_total}" memory')
    for _ in range(int(options.cpus)):
        log("Spawning a thread to consume CPU")
        if os.fork() == 0:  # Python's own threads would share one core
            while True:
                pass
    end_on_signals()
    with mmap.mmap(-1, int(quantity[1]) * UNITS[quantity[2]] or 1, mmap.MAP_PRIVATE | mmap.MAP_POPULATE):
        log(f'Allocated "{options.mem_total}" memory')
        signal.pause()
