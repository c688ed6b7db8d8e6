"""An instructor records an exercise, edits a check in a form, proves it and publishes it, and types no YAML."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, enter, press, visit
from tests.support import PATIENCE

PROOF_MS = 600_000 * PATIENCE


def record(page, server, name):
    visit(page, "Authoring")
    page.get_by_label("Id", exact=True).fill(name)
    press(page, "Record")
    press(page, "Start the lab")
    await_prompt(page)
    for command, output, button in [
        (
            "kubectl create deployment web --image=nginx:1.27; kubectl rollout status deploy/web",
            "rolled out",
            "the starting state",
        ),
        ("kubectl create configmap shop --from-literal='note=${{ 7 * 7 }}'", "shop created", "step 1"),
        ("kubectl set env deploy/web --from=configmap/shop", "env updated", "step 2"),
        ("KUBE_EDITOR='sed -i s/replicas:.1/replicas:\\ 2/' kubectl edit deploy/web", "edited", "step 3"),
    ]:
        page.locator(".terminal-pane:not([hidden])").click()
        enter(page, command, output)
        page.get_by_role("button", name=f"Mark {button}").dblclick()
        expect(page.get_by_role("button", name=f"Mark {button}")).to_have_count(0)
        if button == "step 1":
            server.stop(signal.SIGKILL)
            server.start()
            page.reload()
            await_prompt(page)
    press(page, "Mark step 4")
    expect(page.get_by_role("alert").first).to_contain_text("Nothing has changed since the last mark")
    assert_accessible(page)
    visit(page, "Choose the checks")
    page.get_by_label("Title", exact=True).fill("Open the shop")
    page.get_by_label("Nothing else in Deployment web has changed").check()
    assert_accessible(page)
    press(page, "Make the exercise")
    expect(page.locator("#preview")).to_contain_text("The files have no errors.")


def test_record_and_edit_a_check(page, server):
    record(page, server, "shop")
    preview = page.locator("#preview")
    expect(preview).to_contain_text("has the key note, with the value ${{ 7 * 7 }}")
    expect(preview).to_contain_text("Container nginx of Deployment web takes NOTE from ConfigMap shop")
    expect(preview).to_contain_text("Nothing else in Deployment web has changed.")  # with a full stop, in the task
    visit(page, "Edit the check: Deployment `web` has 2 replicas")
    page.get_by_label("The test").select_option("at_least")
    page.get_by_label("points", exact=True).fill("many")
    expect(page.get_by_role("region", name="YAML")).to_contain_text("at_least: 2")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("points: Input should be a valid integer")
    assert_accessible(page)
    page.get_by_label("points", exact=True).fill("3")
    press(page, "Save")
    expect(preview).to_contain_text("has 2 replicas 3 points")


@pytest.mark.slow
def test_a_recording_is_proved_as_it_is(page, server):
    record(page, server, "proved")
    press(page, "Run the proof")
    expect(page.locator("#preview")).to_contain_text("The proof holds", timeout=PROOF_MS)
    press(page, "Publish")
    expect(page.get_by_text("Version 1 of proved is published.")).to_be_visible()
