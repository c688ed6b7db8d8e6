"""Builds the stand-ins that a lab asks for. The lab says only a recipe's name, which must be on the server's list."""

import contextlib
import os
import socket
import subprocess
import time
from typing import Any

from labapp.runtime.protocol.registry import recipe_file

PAUSE_SECONDS = 2
"""After a failure, so that a lab cannot keep the host asking a mirror."""


def serve(lab: socket.socket, config: dict[str, Any]) -> None:
    """The lab sends a name on a line. It gets a line with each percentage, and then an empty one."""
    builds = config["image_builds"]
    with contextlib.suppress(OSError), lab.makefile("rb") as requests:
        while line := requests.readline(100):
            recipe = line.decode(errors="replace").strip()
            if recipe not in builds["recipes"]:
                time.sleep(PAUSE_SECONDS)
            elif not os.path.exists(f"{config['images']}/{recipe_file(recipe)}"):
                command, env = [*builds["command"], recipe], os.environ | builds["env"]
                if subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stdout=lab.fileno()).returncode:
                    time.sleep(PAUSE_SECONDS)
            lab.sendall(b"\n")
