"""A person with a browser of their own."""

import json
import os
import secrets
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import scopa

BUILT_PAGE = Path(scopa.__file__).parent / "web/static/index.html"
AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
PHONE, LANDSCAPE, TABLET, DESKTOP = (360, 640), (640, 360), (820, 1180), (1280, 800)
SMALL_PHONE, SMALL_LANDSCAPE = (320, 568), (568, 320)
PATIENCE_MS = int(os.environ.get("SCOPA_PATIENCE_MS", 30_000))
SMALLEST_TARGET = 44
LONGER_THAN_A_BOUNCE_MS = 200

PLAYABLE = ".hand .playable"
TAKEABLE = ".cloth .takeable:not(.picked)"
SHEET = "dialog.bill"
GO_ON = f"{SHEET} .dialog-foot .primary:not([aria-disabled])"

_SPOT = """([selector, patience]) => new Promise((resolve, reject) => {
    const look = () => {
        const found = document.querySelector(selector);
        if (!found) return patience || resolve(null);
        const { x, y } = found.getBoundingClientRect();
        watcher.disconnect();
        // The spot of the last tap is shielded for a moment.
        const shielded = document.elementFromPoint(x + 20, y + 20)?.matches(".shield");
        if (shielded) return setTimeout(watch, 20);
        window.tapped = new Promise(done => {
            const settled = () =>
                document.querySelector("[data-tapped]") ? setTimeout(settled, 2) : done(true);
            addEventListener("click", settled, { once: true });
            setTimeout(done, 30_000, false);
        });
        resolve({ x: x + 20, y: y + 20, dialog: found.matches("dialog") });
    };
    const watcher = new MutationObserver(look);
    const watch = () => {
        const all = { subtree: true, childList: true, attributes: true };
        if (patience) watcher.observe(document, all);
        look();
    };
    const giveUp = () => reject(`no ${selector} in: ${document.body.innerText}`);
    if (patience) setTimeout(giveUp, patience);
    watch();
})"""

# Words that leave the screen sideways, that a box cuts off, or that spill out of their control.
_CLIPPED = """() => {
    const found = [];
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    words: while (walker.nextNode()) {
        const text = walker.currentNode;
        if (!text.data.trim() || text.parentElement.closest("svg, option, .unseen")) continue;
        if (!text.parentElement.checkVisibility()) continue;
        const range = new Range();
        range.selectNode(text);
        const { left, right, top, bottom, height } = range.getBoundingClientRect();
        const slack = parseFloat(getComputedStyle(text.parentElement).fontSize) / 4;
        let [across, down, cut] = [true, true, false];
        for (let box = text.parentElement; box; box = box.parentElement) {
            const style = getComputedStyle(box);
            if (style.clipPath !== "none") continue words;
            across &&= style.overflowX !== "auto" || box.matches(".dialog-body, .note");
            down &&= style.overflowY !== "auto";
            const edge = box.getBoundingClientRect();
            if (style.overflowX !== "visible" || box.matches("html, button, label, .panel")) {
                cut ||= across && (left < edge.left - 1 || right > edge.right + 1);
                cut ||= down && box !== document.documentElement &&
                    (top < edge.top - slack || bottom > edge.bottom + slack);
            }
        }
        if (cut && height) found.push(`"${text.data}" is cut off`);
    }
    return found;
}"""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    # The shell comes first, since it opens a page in half the CPU time.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("SCOPA_CHROMIUM"), *usual)
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextmanager
def chromium(*more_flags, host_rule="MAP scopa.test 127.0.0.1"):
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-gpu",
        "--no-proxy-server",
        f"--host-resolver-rules={host_rule}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        *more_flags,
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


class Visitor:
    """`settings` are the page's own, such as `pace` or `language`."""

    def __init__(
        self,
        browser,
        url,
        size=PHONE,
        *,
        motion=False,
        scale=1,
        locale="en",
        **settings,
    ):
        self.url = url
        self.device = secrets.token_hex(24)
        self.touch = min(size) < 500
        self.faults = []
        self._last_pressed = None
        self.servers = []  # Those that an installed app may call.
        stores = {
            "scopa.device": {"token": self.device},
            "scopa.settings": {"pace": "instant", "sound": False, **settings},
        }
        storage = [
            {"name": name, "value": json.dumps({"format": 1, "value": value})}
            for name, value in stores.items()
        ]
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.touch,
            device_scale_factor=scale,
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
            storage_state={"origins": [{"origin": url, "localStorage": storage}]},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self._devtools = None
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._hear)
        self.page.on("request", self._watch)

    def _hear(self, message):
        # Refusals and lost connections are logged by the browser itself, and are no fault.
        expected = ("Failed to load resource", "WebSocket connection to")
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)

    def _watch(self, request):
        allowed = (f"{url}/" for url in (self.url, *self.servers))
        if not request.url.startswith((*allowed, "data:", "blob:")):
            self.faults.append(f"a request to another host: {request.url}")

    def go(self, path):
        self.page.goto(f"{self.url}/#/{path}")

    def reply_to(self, act, route, use_case):
        """Do something, and return the reply to the call that it makes."""
        with self.page.expect_response(f"**/api/{route}") as reply:
            act()
        return reply.value.json()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.settle()

    def set_text_size(self, percent):
        """Do as the browser's own setting does."""
        sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
        self.settle()

    def settle(self):
        """Wait until the page has laid itself out and painted."""
        self.page.evaluate("""async () => {
            await document.fonts.ready;
            for (const _ of "abc") await new Promise(requestAnimationFrame);
        }""")

    @property
    def table(self):
        """The id of the table on screen."""
        self.page.wait_for_url("**/#/t/*")
        return self.page.url.rpartition("/")[2]

    def find(self, selector):
        return self.page.locator(selector)

    def wait(self, selector):
        self.find(selector).first.wait_for()

    def press(self, name):
        """Tap the button, link or fold whose name starts so, in the dialog if one is open."""
        if name == self._last_pressed:  # Or the page may take the two taps for one.
            self.page.wait_for_timeout(LONGER_THAN_A_BOUNCE_MS)
        self._last_pressed = name
        # One selector, looked up afresh on each try: a dialog may be opening or closing just now.
        within = self.find("dialog[open], body:not(:has(dialog[open]))")
        named = f':is(button, a, summary):is([aria-label^="{name}"], :has-text("{name}"))'
        within.locator(named).first.click()

    def _spot(self, selector, patience=PATIENCE_MS):
        """Where to tap the first match, as soon as there is one. Quicker than a locator."""
        return self.page.evaluate(_SPOT, [selector, patience])

    def _tap_at(self, spot):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(spot["x"], spot["y"])
        assert self.page.evaluate("tapped")  # The page acts on it a frame later.

    def allow_notices(self):
        """Stand in for the permission, which Chromium's headless shell always refuses."""
        script = """Object.defineProperty(Notification, "permission", { value: "granted" });
            void (Notification.requestPermission = async () => "granted");"""
        self.context.add_init_script(script)
        self.page.evaluate(script)

    def tap(self, selector):
        """Tap the corner of a card, which is always in view, once it is there."""
        self._tap_at(self._spot(selector))

    def cards(self, selector):
        return self.find(selector).evaluate_all("all => all.map(card => card.dataset.card)")

    def widths(self, selector):
        return self.find(selector).evaluate_all("all => all.map(card => card.offsetWidth)")

    def scrolls(self):
        return self.find("html, main").evaluate_all(
            "all => all.some(box => box.scrollWidth > innerWidth || box.scrollHeight > innerHeight)"
        )

    def play_card(self):
        """Play the first card that may be played, taking the first cards that it may take."""
        self.tap(PLAYABLE)
        while spot := self._spot(TAKEABLE, patience=0):
            self._tap_at(spot)

    def play_deal(self, play_card=None):
        """Play until the score sheet shows."""
        while not self._spot(f"{PLAYABLE}, {SHEET}")["dialog"]:
            (play_card or self.play_card)()

    def next_deal(self):
        sheet = self.find(SHEET).element_handle()
        self.find(GO_ON).click()
        sheet.wait_for_element_state("hidden")

    def is_over(self):
        return self.find(f"{SHEET} .dialog-foot a[href='#/']").count() > 0

    def play_match(self):
        self.play_deal()
        while not self.is_over():
            self.next_deal()
            self.play_deal()

    def violations(self, only=None):
        """What axe finds on the screen as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        return self.page.evaluate(
            """async only => {
            const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
            const { violations } = await axe.run(options);
            return violations.flatMap(({ id, nodes }) =>
                nodes.map(node => `${id}: ${node.target} ${node.failureSummary}`));
        }""",
            only,
        )

    def clipped(self):
        """What cannot be read whole on the screen as it stands."""
        wide = self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
        return self.page.evaluate(_CLIPPED) + ["it scrolls sideways"] * wide

    def small_targets(self):
        """The controls in view that are too small for a finger."""
        return self.find("a, button, input, select, summary").evaluate_all(
            """(all, least) => all.filter(control => {
                const { width, height } = control.getBoundingClientRect();
                return control.checkVisibility() && Math.min(width, height) < least - 0.01;
            }).map(control => control.outerHTML.slice(0, 120))""",
            SMALLEST_TARGET,
        )


@cache
def _axe():
    return f"{AXE.read_text(encoding='utf-8')}; undefined"
