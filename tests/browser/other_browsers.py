"""Play a deal against the champion on the site, with its host stopped, in WebKitGTK or Firefox.

    xvfb-run -a python -m tests.browser.other_browsers webkit|firefox SITE [SCREENSHOT]

It needs `WebKitWebDriver`, or `geckodriver` and Firefox, on the path. CI has neither.
"""

import base64
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx

from tests.browser.sites import READY, StaticHost
from tests.browser.visitor import PLAYABLE, SHEET, TAKEABLE
from tests.storage.postgres import free_port

PATIENCE_SECONDS = 90


def driver_of(browser):
    if browser == "firefox":
        return "geckodriver", {"moz:firefoxOptions": {"args": ["-headless"]}}
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options = {"binary": str(binary), "args": ["--automation"]}
    return "WebKitWebDriver", {"webkitgtk:browserOptions": options}


def patiently(attempt):
    """Return the first answer that is neither empty nor a refusal."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(httpx.HTTPError):
            if answer := attempt():
                return answer
        time.sleep(0.2)
    raise TimeoutError


class Session:
    """The little of WebDriver that a deal needs."""

    def __init__(self, client, capabilities):
        self._client, self._path = client, ""
        patiently(lambda: client.get("/status"))
        opened = self.ask("/session", {"capabilities": {"alwaysMatch": capabilities}})
        self._path = f"/session/{opened['sessionId']}"
        self.name = "{browserName} {browserVersion}".format(**opened["capabilities"])

    def ask(self, path, body=None):
        method = "GET" if body is None else "POST"
        reply = self._client.request(method, self._path + path, json=body)
        return reply.raise_for_status().json()["value"]

    def run(self, script, *arguments):
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def find(self, selector):
        return self.run("return document.querySelector(arguments[0])", selector)

    def wait(self, selector):
        try:
            return patiently(lambda: self.find(selector))
        except TimeoutError:
            sys.exit(f"no {selector} in: {self.run('return document.body.innerText')}")

    def click(self, element):
        try:
            self.ask(f"/element/{next(iter(element.values()))}/click", {})
        except httpx.HTTPStatusError as error:  # It has moved on, or something covers it.
            print("a click missed:", error.response.json()["value"]["error"], file=sys.stderr)

    def close(self):
        self._client.delete(self._path)


@contextmanager
def session(browser):
    (program, capabilities), port = driver_of(browser), free_port()
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
    with subprocess.Popen([program, f"--port={port}"], stdout=subprocess.DEVNULL) as driver:
        try:
            with closing(Session(client, capabilities)) as opened:
                yield opened
        finally:
            driver.terminate()


def main(browser, site, screenshot=None):
    with session(browser) as you:
        with closing(StaticHost(site)) as host:
            you.ask("/url", {"url": f"{host.url}/#/new"})
            you.wait(READY)
        you.run("""localStorage["scopa.settings"] = '{"format": 1, "value": {"pace": "fast"}}'""")
        for url in "about:blank", f"{host.url}/#/new":  # Firefox's refresh would skip every cache.
            you.ask("/url", {"url": url})
        you.run(
            """arguments[0].value = "champion";
            arguments[0].dispatchEvent(new Event("change", { bubbles: true }));""",
            you.wait(".seat-list li:nth-child(2) select"),
        )
        you.click(you.wait(".page-foot .primary:not([aria-disabled])"))
        while you.wait(f"{PLAYABLE}, {SHEET}") and not you.find(SHEET):
            if card := you.find(TAKEABLE) or you.find(PLAYABLE):
                you.click(card)
            time.sleep(0.5)  # A quicker tap would be taken for a doubled one.
        totals = you.run("return arguments[0].innerText", you.wait(".totals"))
        print(f"{you.name}, with no server:", *totals.split())
        if screenshot:
            you.run("(function paint() { requestAnimationFrame(paint) })()")  # Or WebKit's hangs.
            Path(screenshot).write_bytes(base64.b64decode(you.ask("/screenshot")))


if __name__ == "__main__":
    main(*sys.argv[1:])
