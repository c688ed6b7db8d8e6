"""A learner opens what runs in their lab, and the page there is kept from the site."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, enter, paste, press
from tests.browser.conftest import laptop

SET_UP = """\
cat > index.html <<'END'
<link rel=stylesheet href=/style.css><h1>Mine</h1><p id=said></p><a href="/more">More</a>
<script>
const attempt = work => Promise.resolve().then(work).then(() => "reached", () => "refused");
Promise.all([
  attempt(() => document.cookie), attempt(() => parent.document.title),
  attempt(() => fetch("/account", {credentials: "include"})), attempt(() => fetch("style.css")),
]).then(words => said.textContent = words.join(" "));
</script>
END
echo 'h1 { color: rgb(1, 2, 3) }' > style.css; mkdir -p more
echo '<form method=post action=/echo><input name=a value=b><button>Send</button></form>' > more/index.html
cat > server.py <<'END'
import http.server as s
class H(s.SimpleHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200); self.send_header("Content-Type", "text/plain")
        self.send_header("Set-Cookie", "planted=1; Path=/")
        self.end_headers(); self.wfile.write(body + b" " + " ".join(sorted(self.headers)).lower().encode())
s.ThreadingHTTPServer(("", 8000), H).serve_forever()
END
python3 server.py &>/dev/null &
for v in v1 v2; do kubectl run $v --image=lab.test/app:$v --port=8080 --expose; done
kubectl create ingress main --rule='shop.example.com/*=v1:8080'
canary=--annotation=nginx.ingress.kubernetes.io/canary
kubectl create ingress new --rule='shop.example.com/*=v2:8080' $canary=true $canary-weight=50
kubectl run lacking --image=mongo:7
kubectl wait pod/v1 pod/v2 --for=condition=Ready --timeout=300s
until curl -s v1.default:8080; do sleep 0.2; done
kubectl port-forward pod/v1 9000:8080 &>/dev/null &
clear; echo all-$((1 + 1))-set
"""


@pytest.fixture(scope="module")
def workbench(context, server):
    (page := context.new_page()).goto(f"{server.url}/playground")
    press(page, "Start the lab")
    await_prompt(page)
    paste(page, SET_UP)
    enter(page, "", "all-2-set")
    return page


def address(server, url):
    return f"{server.url}/exercises/_playground/preview?url={url}"


def test_the_panel_explains_an_image_that_the_lab_lacks(workbench):
    expect(workbench.locator("#cluster .notice")).to_contain_text(
        "does not have the image mongo:7. The nearest that it has is postgres"
    )


def test_a_service_a_forwarded_port_and_a_canary_are_opened_from_the_panel(workbench):
    workbench.get_by_role("radio", name="Open in the browser").check()
    for link, text in (("v2.default:8080", '"v2"'), ("localhost:9000", '"v1"'), ("shop.example.com", '"version"')):
        with workbench.context.expect_page() as opening:
            workbench.get_by_role("link", name=link).first.click()
        expect((page := opening.value).frame_locator("iframe").locator("body")).to_contain_text(text)
    press(page, "Watch the split")
    expect(page.locator("#split tbody")).to_have_text(re.compile(r"^\s*200\s*v1\s*\d\d%\s*200\s*v2\s*\d\d%\s*$"))
    assert_accessible(page)
    assert_accessible(workbench)


def test_the_page_works_but_reaches_nothing_of_the_site(workbench, context, server):
    (page := context.new_page()).goto(address(server, "localhost:8000"))
    frame = page.frame_locator("iframe")
    expect(frame.locator("#said")).to_have_text("refused refused refused reached")
    expect(frame.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    frame.get_by_role("link", name="More").click()  # the server redirects to /more/
    frame.get_by_role("button", name="Send").click()
    expect(frame.locator("body")).to_contain_text("a=b accept")
    assert not re.search("cookie|origin|referer", frame.locator("body").inner_text())
    assert "planted" not in str(context.cookies())


def test_a_token_serves_only_its_owner_and_its_lab(workbench, context, browser, server):
    (page := context.new_page()).goto(address(server, "localhost:8000"))
    framed = server.url + page.locator("iframe").get_attribute("src")
    assert "sandbox allow-scripts allow-forms;" in page.goto(framed).headers["content-security-policy"]
    expect(page.locator("#said")).to_have_text("refused reached refused reached")  # it is its own parent now
    assert laptop(browser).new_page().goto(framed).status == 403
    assert page.goto(framed[:-9] + "AAAAAAAA/").status == 403
    page.goto(f"{server.url}/account")
    as_script = "src => void document.head.append(Object.assign(document.createElement('script'), {src}))"
    with page.expect_response(f"{framed}style.css") as asked:
        page.evaluate(as_script, f"{framed}style.css")
    assert asked.value.status == 403
    page.goto(address(server, server.url))  # the server's own port, which is not open inside the lab
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("does not answer")
    workbench.on("dialog", lambda dialog: dialog.accept())
    press(workbench, "Stop")
    expect(workbench.get_by_role("button", name="Start the lab")).to_be_visible()
    page.goto(framed)
    expect(page.locator("body")).to_contain_text("The lab was stopped.")
