"""`run_in_userns PROGRAM ARGUMENTS` runs a host tool that can read the files of the server and of running labs."""

import os
import subprocess
import sys

from . import ids

NOT_RUN = 125


def _run() -> None:
    status = NOT_RUN
    try:
        status = subprocess.run(sys.argv[1:], user=0, group=0).returncode
    except OSError as error:
        print(error, file=sys.stderr)
    os._exit(status)


try:
    sys.exit(ids.run_in_new_namespace(_run, ids.map_outer))
except OSError as error:
    print(error, file=sys.stderr)
    sys.exit(NOT_RUN)
