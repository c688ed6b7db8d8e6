import os
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, check, enter, open_lab, screen


@pytest.fixture
def target(page, server):
    open_lab(page, server, "startup-budget")
    page.keyboard.type("clear\n")
    return page


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    if name != "Editor":
        await_prompt(page)


def test_the_terminal_completes_resizes_takes_ime_and_survives_a_flood(target):
    target.keyboard.type("k get deploym\t")
    expect(screen(target)).to_contain_text("k get deployments")
    enter(target, "", "legacy")

    enter(target, "echo wide=$COLUMNS.", re.compile(r"wide=\d+\."))
    wide = int(re.search(r"wide=(\d+)\.", screen(target).inner_text())[1])
    for _ in range(5):
        target.get_by_role("separator", name="Width of the task").press("ArrowRight")
    await_prompt(target)
    enter(target, f"until (($(tput cols) < {wide})); do sleep 0.1; done; echo narrow$((1 + 1))", "narrow2")

    target.keyboard.type("echo ")
    devtools = target.context.new_cdp_session(target)
    devtools.send("Input.imeSetComposition", {"text": "にほん", "selectionStart": 3, "selectionEnd": 3})
    devtools.send("Input.insertText", {"text": "日本"})
    expect(screen(target)).to_contain_text("echo 日本")
    enter(target, " | base64", "5pel5pysCg==")

    enter(target, "yes flood$((1 + 1))", "flood2")
    target.keyboard.press("Control+C")
    await_prompt(target)
    enter(target, "echo calm$((1 + 1))", "calm2")


def test_tabs_are_separate_shells_that_outlast_the_page_and_the_keyboard_can_leave(target):
    enter(target, "mine=first; echo set$((1 + 1))", "set2")
    target.get_by_role("button", name="New terminal").click()
    await_prompt(target)
    enter(target, "echo [${mine:-unset}]", "[unset]")
    target.reload()
    tab(target, "Terminal 2")
    expect(screen(target)).to_contain_text("[unset]")
    target.keyboard.type("exit\n")
    expect(target.get_by_role("tab")).to_have_text(["Terminal 1", "Editor"])
    await_prompt(target)
    target.keyboard.press("Shift+Tab")
    expect(target.get_by_role("button", name="Stop")).to_be_focused()


def test_the_editor_saves_follows_vim_and_never_overwrites_it_unasked(target):
    tab(target, "Editor")
    text, state = target.locator(".cm-content"), target.locator(".sheet .state")
    expect(text).to_contain_text("failureThreshold: 3 # F")
    assert_accessible(target)
    text.click()
    target.keyboard.press("Control+End")
    target.keyboard.type("# from-editor")
    expect(state).to_have_text("startup-300.yaml · Saved")

    def vim(command, done):
        tab(target, "Terminal 1")
        enter(
            target,
            f"clear; grep -c from-editor startup-300.yaml && vim startup-300.yaml -c '{command}' -c wq; echo {done}$?",
            f"{done}0",
        )

    vim("%s/Threshold: 3 /Threshold: 35 /", "one")
    tab(target, "Editor")
    expect(text).to_contain_text("failureThreshold: 35 # F")

    target.route("**/file?*", lambda route: route.abort())  # the editor's change stays unsaved while vim makes its own
    text.click()
    target.keyboard.press("Control+End")
    target.keyboard.type(" unsaved")
    vim("%s/archive/from-vim/", "two")
    target.unroute("**/file?*")
    tab(target, "Editor")
    expect(target.locator(".clash")).to_be_visible()
    expect(text).to_contain_text("unsaved")
    tab(target, "Terminal 1")
    enter(
        target,
        "clear; echo found-$(grep -c from-vim startup-300.yaml)-$(grep -c unsaved startup-300.yaml)",
        "found-3-0",
    )
    tab(target, "Editor")
    target.get_by_role("button", name="Take the lab's version").click()
    expect(text).to_contain_text("name: from-vim")
    check(target, "3 of 6 points")


@pytest.mark.slow
def test_files_outlive_the_lab_and_reset_gives_the_starting_state(target):
    enter(target, "echo mine > notes.txt; echo spoilt > startup-300.yaml; kubectl delete deployment legacy", "deleted")
    target.get_by_role("button", name="Stop").click()
    expect(target.get_by_role("button", name="Check", exact=True)).to_be_disabled()
    assert_accessible(target)
    target.get_by_role("button", name="Start the lab").click()
    await_prompt(target)
    enter(target, "echo $(cat notes.txt startup-300.yaml); kubectl delete deployment legacy", "deleted")
    expect(screen(target)).to_contain_text("mine spoilt")
    target.get_by_role("button", name="Reset").click()
    expect(target.get_by_role("heading", name="Starting your lab")).to_be_visible()
    await_prompt(target)
    enter(
        target,
        "echo $(ls; cat .previous/*/notes.txt; kubectl get deploy -o name)",
        "startup-300.yaml mine deployment.apps/legacy",
    )
    check(target, "0 of 6 points")


def test_an_answer_field_is_a_view_of_its_file_and_a_dead_lab_says_so(page, server):
    open_lab(page, server, "logs-previous")
    enter(page, "kubectl logs billing -p | grep -o 'missing order=.*' | tee crashed-on.txt", re.compile(r"order=\w{6}"))
    expect(page.get_by_label("Order")).to_have_value(re.compile("missing order="))
    enter(page, "kubectl logs gateway -c proxy", re.compile(r"stock-\w{6}"))
    page.get_by_label("Upstream").fill(re.search(r"stock-\w{6}", screen(page).inner_text())[0])
    page.keyboard.press("Control+Enter")
    expect(page.locator("#score")).to_contain_text("2 of 6 points")
    [supervisor] = server.data_dir.glob("labs/*/pid.json")
    os.kill(int(supervisor.read_text()), signal.SIGKILL)
    expect(page.locator("#lab")).to_contain_text("The lab stopped unexpectedly.")
