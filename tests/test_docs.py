import re

from labapp.catalog import coverage, reference
from tests.support import ROOT, built_in_catalog

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_format_reference_is_the_schemas():
    assert (ROOT / "docs/format.md").read_text() == reference.page()


def test_the_coverage_table_is_the_catalogs():
    assert coverage.table(built_in_catalog()) in (ROOT / "docs/curriculum.md").read_text()


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!figures/)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
                assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], (
                    page,
                    anchor,
                )


def test_every_setting_is_documented():
    settings = set(
        re.findall(r"LABAPP_[A-Z_]+", "".join(path.read_text() for path in ROOT.glob("labapp/*settings.py")))
    )
    assert settings == set(re.findall(r"LABAPP_[A-Z_]+", (ROOT / "docs/operating.md").read_text()))
