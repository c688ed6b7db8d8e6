import pytest

from tests import virtual_machine

ALSO = "tests/labapp/labs/test_{isolation,lifecycle}.py tests/labapp/practice/test_spares_and_sleep.py"


@pytest.mark.slow
def test_labs_work_for_an_ordinary_user_on_cgroup_v2():
    assert (
        virtual_machine.run_in_guest(f"python3 -m pytest -v -m '' --color=no tests/guest/test_cgroups.py {ALSO}") == 0
    )
