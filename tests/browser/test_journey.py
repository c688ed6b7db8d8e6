"""The main job, from the printed link to a result that outlasts the server."""

import signal

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, check, enter, paste, screen
from tests.support import ROOT, Server


def test_a_learner_reads_solves_is_graded_and_finds_it_all_again_after_a_restart(page, server):
    expect(page.get_by_text("0 of", exact=False).first).to_be_visible()
    assert_accessible(page)
    page.locator("a[href='/courses/probes']").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Probes and observability")
    expect(page.locator("output")).to_contain_text("A gamble: the kill comes between 50 s and 60 s")
    page.get_by_role("slider", name="failureThreshold").press("ArrowRight")
    expect(page.locator("output")).to_contain_text("Safe: this probe always allows 60 s")
    assert_accessible(page)

    page.get_by_role("link", name="Probes, three ways").click()
    page.get_by_role("button", name="Start the lab").click()
    await_prompt(page)
    enter(page, "kubectl run web-http --image=nginx", "pod/web-http created")
    expect(page.locator("#cluster tr", has_text="web-http")).to_contain_text("Running")
    expect(page.locator("#cluster")).to_contain_text("worker-1 · Ready")
    expect(page.locator(".events")).to_contain_text("Started container web-http")
    check(page, "0 of 9 points")
    expect(page.locator("[data-check='http/probe']")).to_contain_text("livenessProbe in pod/web-http is not set")
    page.get_by_role("button", name="Show hint 1").first.click()
    expect(page.locator(".hint")).to_contain_text("has no flag for probes")
    assert_accessible(page)

    await_prompt(page)
    enter(page, "kubectl delete pod web-http", "deleted")
    paste(page, (ROOT / "exercises/probes/probes-three-ways/solutions/1-manifests.sh").read_text())
    enter(page, "", "pod/worker-exec created")
    check(page, "9 of 9 points")
    expect(page.locator(".checks .passed")).to_have_count(13)
    expect(page.locator(".solved")).to_contain_text("Each handler proves a different amount")

    await_prompt(page)
    enter(page, "clear; remembered=$((6 * 7)); echo before-$remembered", "before-42")
    server.stop(signal.SIGKILL)
    expect(page.locator(".terminal-pane[data-state]")).to_have_count(1)
    server.start()
    await_prompt(page)
    enter(page, "echo after-$remembered; kubectl get pods -o name", "pod/worker-exec")
    page.reload()
    expect(screen(page)).to_contain_text("before-42")
    expect(screen(page)).to_contain_text("after-42")
    expect(page.locator("#score")).to_contain_text("attempt 2")
    expect(page.locator(".checks .passed")).to_have_count(13)
    expect(page.locator(".hint")).to_have_count(1)
    page.get_by_role("link", name="Courses").click()
    expect(page.locator(".exercises > li", has_text="Probes, three ways")).to_contain_text("9 of 9 points")
    assert len(list(server.data_dir.glob("labs/*"))) == 1


def test_lessons_open_on_a_host_that_cannot_run_labs(browser, tmp_path):
    server = Server(tmp_path, env={"LABAPP_CACHE_DIR": "/dev/null/cache"}).start()
    try:
        page = browser.new_page()
        page.goto(server.url)
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        assert_accessible(page)
        page.goto(server.link)
        page.locator("a[href='/courses/probes']").first.click()
        page.get_by_role("link", name="Probes, three ways").click()
        expect(page.locator("#lab")).to_contain_text("You cannot write to /dev/null/cache")
    finally:
        server.stop()
