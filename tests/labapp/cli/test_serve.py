import re

from labapp.setting_names import NAMES, PREFIX, misspelt
from tests.support import ROOT


def test_a_misspelt_setting_is_named_and_other_programs_variables_are_not():
    others = ["LABAPP_PORT", "LABAPP_SERVICE_HOST", "LABAPP_PORT_80_TCP", "LABAPP_SPARES", "MAXLABS"]
    assert list(misspelt(["LABAPP_OIDC_DOMAIN", "LABAPP_MAXLABS", *others])) == [
        "LABAPP_MAXLABS is not a setting, and is ignored. Did you mean LABAPP_MAX_LABS?",
        "LABAPP_OIDC_DOMAIN is not a setting, and is ignored. Did you mean LABAPP_OIDC_DOMAINS?",
    ]


def test_the_names_are_those_that_are_read_and_those_of_the_guide():
    for files in (["labapp/settings.py", "labapp/school_settings.py"], ["docs/operating.md"]):
        text = "".join((ROOT / name).read_text() for name in files)
        assert set(re.findall(rf"{PREFIX}(\w+)", text)) == set(NAMES.split())
