import sys

from tests.support import run

# In a process of its own, since the reaper collects every child.
SPAWN_AS_THE_REAPER_FINDS_NONE = """
import os, queue
from labapp.runtime.guest import processes
from labapp.runtime.protocol import wire

own, made, real = processes.Processes(), queue.Queue(), os.waitid

def waitid(*arguments):
    os.waitid = real
    made.put(own.spawn(["sh", "-c", "exit 7"], os.environ))
    raise ChildProcessError

os.waitid = waitid
wire.background(own.reap_forever)
print(made.get().wait())
"""


def test_a_child_that_is_made_as_the_reaper_goes_to_sleep_is_still_collected():
    assert run(sys.executable, "-c", SPAWN_AS_THE_REAPER_FINDS_NONE, timeout=90) == "7\n"
