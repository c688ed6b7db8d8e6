import pytest

from tests import base_images
from tests.virtual_machine import run_in_guest

pytestmark = pytest.mark.slow

PYTEST = "python3 -m pytest -v -m '' --color=no"
ALSO = "tests/labapp/labs/test_{isolation,lifecycle}.py tests/labapp/practice/test_spares_and_sleep.py"


def test_labs_work_for_an_ordinary_user_on_cgroup_v2():
    assert run_in_guest(f"{PYTEST} tests/guest/test_cgroups.py {ALSO}") == 0


def test_the_apparmor_profile():
    assert run_in_guest(f"{PYTEST} tests/guest/test_apparmor.py") == 0


def test_the_systemd_service():
    assert run_in_guest(f"{PYTEST} tests/guest/test_service.py") == 0


def test_docker_compose():
    """With no spare: the emulated processors cannot boot one lab and keep another alive."""
    job = f"(cd ~/files && sh -e import.sh) && LABAPP_SPARES=0 {PYTEST} -s tests/guest/test_compose.py"
    assert run_in_guest(job, network=True, files=base_images.folder()) == 0
