"""An instructor writes an exercise, tries it, proves it and publishes it; a learner solves it."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, check, enter, press, visit
from tests.support import PATIENCE

PROOF_MS = 400_000 * PATIENCE


def write(page, name, text):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator(".state")).to_contain_text(name)
    page.locator(".cm-content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)


def solve(page):
    press(page, "Start the lab")
    await_prompt(page)
    enter(page, "kubectl create configmap shop --from-literal=mode=sale", "created")
    check(page, "1 of 1 point")
    press(page, "Stop")


SPEC = """\
format: 1
difficulty: intro
minutes: 2
competencies: [configmaps]
namespace: shop
setup: [{apply: web.yaml}]
steps:
  - id: scale
    checks:
      - {id: mode, goal: The shop is in sale mode, object: configmap/shop, path: $.data.mode, equals: sale}
"""
TASK = """\
# Switch the shop

Set a mode.

## Make it {#scale}

Make ConfigMap `shop`, with `mode` set to MODE.

### Hint {.hint}

Use `kubectl create`.

## Debrief {#debrief}

That is all.
"""
MAKE = "# step: scale\nkubectl create {} shop --from-literal=mode={}\n"


@pytest.mark.slow
def test_author_try_prove_publish_and_solve(page, new_page, server):
    visit(page, "Authoring")
    page.get_by_label("Id", exact=True).fill("mode")
    assert_accessible(page)
    press(page, "Create")
    preview = page.locator("#preview")
    expect(preview).to_contain_text("Make room for the sale")
    write(page, "exercise.yaml", SPEC.replace("equals", "equls"))
    expect(preview).to_contain_text('unknown key "equls". Did you mean "equals"?')
    write(page, "task.en.md", TASK.replace("MODE", "something"))
    press(page, "exercise.yaml:10")
    expect(page.locator(".cm-activeLine")).to_contain_text("equls")
    assert_accessible(page)
    write(page, "solutions/1-scale.sh", MAKE.format("configmap", "sale"))
    write(page, "solutions/2-patch.sh", MAKE.format("cm", "sale"))
    write(page, "mistakes/one-too-many.sh", "# fails: scale/mode\n" + MAKE.format("secret generic", "sale"))
    write(page, "mistakes/wrong-image.sh", "# fails: scale/mode\n" + MAKE.format("cm", "closed"))
    write(page, "exercise.yaml", SPEC)
    expect(preview).to_contain_text('demands "sale", which the task never mentions')
    write(page, "task.en.md", TASK.replace("MODE", "`sale`"))
    editor = page.url
    press(page, "Try in a lab")
    solve(page)

    page.goto(editor)
    press(page, "Run the proof")
    expect(preview).to_contain_text("The proof holds", timeout=PROOF_MS)
    assert_accessible(page)
    press(page, "Publish")
    expect(page.get_by_text("Version 1 of mode is published.")).to_be_visible()
    with page.expect_download() as pack:
        visit(page, "Download the pack")
    with zipfile.ZipFile(pack.value.path()) as archive:
        assert archive.read("pack/exercises/authored/mode/exercise.yaml").decode() == SPEC

    visit(page, "Cohorts", "New cohort")
    page.get_by_label("Name").fill("Spring")
    press(page, "Make the cohort")
    press(page, "Make a join code")
    learner = new_page()
    learner.goto(page.get_by_label("Link with the code").input_value())
    for label, text in (
        ("Your name", "Test One"),
        ("Email", "s1@example.test"),
        ("Choose a password", "correct horse"),
    ):
        learner.get_by_label(label).fill(text)
    assert_accessible(learner)
    press(learner, "Join")
    visit(learner, "CKAD Lab", "Switch the shop")
    solve(learner)
