"""What a learner does on a page."""

from playwright.sync_api import expect

from tests.support import ROOT


def screen(page):
    return page.locator(".terminal-pane:not([hidden]) .xterm-rows")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def visit(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=True).first.click()
        page.wait_for_load_state()


def open_lab(page, server, name):
    page.goto(f"{server.url}/exercises/{name}")
    if (start := page.get_by_role("button", name="Start the lab")).count():
        start.click()
    await_prompt(page)


def await_prompt(page, host="lab"):
    expect(screen(page)).to_contain_text(f"{host}:~$")
    expect(page.locator(".terminal-pane[data-state]")).to_have_count(0)
    expect(page.locator("#set-up:not([hidden])")).to_have_count(0)
    page.locator(".terminal-pane:not([hidden])").click()


def enter(page, command, expecting):
    page.keyboard.type(f"{command}\n")
    expect(screen(page)).to_contain_text(expecting)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")


def check(page, expecting):
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator("#score")).to_contain_text(expecting)


def assert_accessible(page):
    page.wait_for_load_state()
    page.evaluate((ROOT / "tests/vendor/axe.js").read_text())
    for scheme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})):
        page.emulate_media(color_scheme=scheme)
        findings = page.evaluate(
            "async rules => (await axe.run({...rules, resultTypes: ['violations']})).violations", rules
        )
        serious = [finding for finding in findings if finding["impact"] in ("serious", "critical")]
        assert [(scheme, finding["id"], node["html"]) for finding in serious for node in finding["nodes"]] == []
    page.emulate_media(color_scheme="light")
