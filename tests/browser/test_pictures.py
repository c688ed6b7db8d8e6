"""Each picture shows what has really happened in a lab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, enter, open_lab


def show(page, title):
    page.get_by_role("radio", name=title).check()
    return page.locator(".picture")


@pytest.mark.slow
def test_traffic_stages_and_snapshots(page, server):
    open_lab(page, server, "canary")
    picture = show(page, "Traffic")
    expect(picture).to_contain_text("No request has passed")
    await_prompt(page)
    stage = "{weight: 50, observeSeconds: 1, maxErrorPercent: 1, maxP95Milliseconds: 900}"
    plan = f"service: checkout, stable: v1, canary: v2, stages: [{stage}], rollback: {{to: v1}}"
    enter(page, "curl -s 'checkout.ckad-mesh/?[1-40]' | wc -l | sed s/$/-sent/", "40-sent")
    enter(page, f"canary run <(echo '{{{plan}, cleanup: {{deployment: a, afterSeconds: 0}}}}')", "ROLLED BACK")
    for text in ("v1 · ", "v2 · ", "No pod reached", "rolled back"):  # there are no subsets yet
        expect(picture).to_contain_text(text)
    expect(picture.get_by_role("img")).to_have_accessible_name(re.compile(r"\. 50%, rolled back$"))
    assert_accessible(page)
    await_prompt(page)
    enter(
        page,
        "echo 'spec: {a: [1], b: <i>}' > vs-baseline.yaml; sed s/1/2/ vs-baseline.yaml > vs-90-10.yaml; ls",
        "vs-90",
    )
    picture = show(page, "Snapshots")
    expect(picture.locator("del")).to_have_text("- a: [1]")
    expect(picture.locator("ins")).to_have_text("+ a: [2]")
    expect(picture).to_contain_text("b: <i>")
    assert_accessible(page)


def test_probe_failures_and_restarts(page, server):
    open_lab(page, server, "startup-budget")
    lane = show(page, "Probe timeline").get_by_role("img")
    expect(lane).to_have_accessible_name(re.compile(r"Liveness failed: [1-9].*Restart: [1-9]"))
    assert_accessible(page)


@pytest.mark.slow
def test_a_disk_crosses_its_threshold(page, server):
    open_lab(page, server, "eviction-ignores-pdb")
    picture = show(page, "Node pressure")
    expect(picture).to_contain_text(re.compile(r"of 256 MiB ·\s+evicts above 230"))
    expect(picture.locator(".pressed")).to_have_count(0)
    await_prompt(page)
    page.keyboard.type("ssh worker-1 fallocate -l 240M /var/tmp/ballast\n")
    expect(picture.locator(".pressed")).to_contain_text("Disk of worker-1")
    assert_accessible(page)
