"""What the static site costs a phone: bytes, the wait to play, a tap's answer, and memory.

    python -m benchmarks.offline [--site FOLDER] [--starts 7] [--turns 27] [--positions 2000]

It needs Chromium, Linux and the `test` extra, and exits with 1 when a target is missed.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Page

from benchmarks import webassembly
from benchmarks.browser import (
    AFTER_PAINT,
    MOST_MS,
    SLOWDOWN,
    WATCH_TAPS,
    played_taps,
    spread,
    watch,
)
from scopa.site.build import build_site
from scopa.site.tools import toolkit
from tests.browser.sites import PATH, READY, SiteVisitor, StaticHost
from tests.browser.visitor import PLAYABLE, SHEET, TAKEABLE, chromium

HOME_BYTES, OWN_GAME_BYTES, MEMORY_BYTES = 500_000, 12_000_000, 250_000_000
REOPENING_MS = 500

# Our clock starts with the navigation; the baseline's only once its worker runs.
TIME_FIRST_CARD = f"""window.firstCard = new Promise(resolve =>
    new MutationObserver(() => document.querySelector("{PLAYABLE}") && resolve())
        .observe(document, {{ subtree: true, childList: true, attributes: true }})
).then(() => new Promise({AFTER_PAINT})).then(() => performance.now())"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const began = performance.now();
await loadPyodide();
postMessage(performance.now() - began);"""
TIME_BARE = """() => new Promise(resolve => {
    new Worker("bare.mjs", { type: "module" }).onmessage = ({ data }) => resolve(data);
})"""
# A card whose move is still open rises instead of flying. Event Timing gives the time from the
# finger's lifting to the frame that shows it, to 8 ms, and leaves out what took under 16.
WATCH_LIFTS = """() => {
    window.lifts = new Map();
    let wasDown;
    const isRaised = ({ target }) => target.closest(".hand .spot")?.classList.contains("raised");
    addEventListener("click", tap => wasDown = isRaised(tap) === false, true);
    addEventListener("click", tap => wasDown && isRaised(tap) && lifts.set(tap.timeStamp, 16));
    new PerformanceObserver(list => {
        for (const { name, startTime, duration } of list.getEntries())
            if (name === "click" && lifts.has(startTime)) lifts.set(startTime, duration);
    }).observe({ type: "event", durationThreshold: 16 });
}"""
THINK_A_SECOND = """void setTimeout(() => python.runPython(`
import scopa, time
view, until = scopa.Match.start(scopa.preset("famiglia"), seed=1).view(0), time.time() + 1
while time.time() < until:
    scopa.bots.create("champion").choose(view)
`))"""


def gzipped(folder: Path, paths: list[str]) -> int:
    files = [folder / (path.strip("/") or "index.html") for path in paths]
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())


def download(browser: Browser, folder: Path) -> tuple[int, int, int]:
    """Return the bytes that Home asks for, those that a first game needs, and all the bytes."""
    with closing(StaticHost(folder)) as host:
        you, asked = SiteVisitor(browser, host.url), set()
        host.refused = lambda path: "/net-" in path and "/net-famiglia-2" not in path
        you.page.on("request", lambda request: asked.add(urlsplit(request.url).path))
        you.go("")
        you.wait(".play small:has-text('against')")
        you.settle()
        home = [path.removeprefix(PATH) for path in asked]
        you.wait("html[data-offline=playable]")
        needed, host.refused = set(host.requests), lambda path: False
        you.wait(READY)
        you.context.close()
        return tuple(gzipped(folder, list(each)) for each in (home, needed, set(host.requests)))


def offline_table(browser: Browser, folder: Path, **options: object) -> SiteVisitor:
    """Return a visitor at a table with the champion, whose site's host has then been stopped."""
    with closing(StaticHost(folder)) as host:
        you = SiteVisitor(browser, host.url, **options)
        you.go("new")
        you.page.get_by_label("Who takes seat 2").select_option("champion")
        you.press("Deal the cards")
        you.wait(PLAYABLE)
        you.wait(READY)
    return you


def starts(browser: Browser, folder: Path, count: int) -> tuple[list[float], list[float]]:
    """Time reopening to a playable card, and a bare `loadPyodide()`, in turn and in new tabs."""
    you, ours, bare = offline_table(browser, folder), [], []
    for _ in range(5):
        you.play_card()
    you.wait(PLAYABLE)
    address = you.page.url
    you.page.close()

    def in_new_tab(url: str, script: str) -> float:
        page: Page = you.context.new_page()
        page.add_init_script(TIME_FIRST_CARD)
        you.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url)
        with closing(page):
            return float(page.evaluate(script))

    with toolkit() as kit, closing(StaticHost(kit / "node_modules/pyodide")) as host:
        (host.folder / "bare.mjs").write_text(BARE_WORKER)
        for _ in range(count):
            ours.append(in_new_tab(address, "firstCard"))
            bare.append(in_new_tab(f"{host.url}/", TIME_BARE))
    you.context.close()
    return ours, bare


def slowed_table(browser: Browser, folder: Path, script: str, **settings: object) -> SiteVisitor:
    you = offline_table(browser, folder, motion=True, scale=2, pace="fast", sound=True, **settings)
    watch(you.page, script)
    you.context.new_cdp_session(you.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return you


def tap_while_a_bot_thinks(you: SiteVisitor, selector: str) -> None:
    you.page.workers[0].evaluate(THINK_A_SECOND)
    you.page.wait_for_timeout(300)  # Nobody plays faster.
    you.tap(selector)


def flight_times(browser: Browser, folder: Path, turns: int) -> list[float]:
    you = slowed_table(browser, folder, WATCH_TAPS)
    for _ in range(turns):
        you.wait(f"{PLAYABLE}, {SHEET}")
        if you.find(SHEET).count():
            you.next_deal()
            you.wait(PLAYABLE)
        for selector in (PLAYABLE, *[TAKEABLE] * 10):
            if you.find(selector).count():
                tap_while_a_bot_thinks(you, selector)
    taps = played_taps(you.page, turns)
    you.context.close()
    return [tap["moves"] for tap in taps]


def lift_times(browser: Browser, folder: Path, turns: int) -> list[float]:
    you = slowed_table(browser, folder, WATCH_LIFTS, confirm=True)
    for _ in range(turns):
        tap_while_a_bot_thinks(you, PLAYABLE)
        you.page.wait_for_timeout(700)
        you.tap(".hand .raised")  # That puts it back.
    lifts = you.page.evaluate("[...lifts.values()]")
    you.context.close()
    if len(lifts) != turns:
        sys.exit("a card was not raised by its own tap")
    return lifts


def memory(browser: Browser, folder: Path, reopened: bool) -> tuple[int, int]:
    """Return the tab's most private memory over a deal and its review, and Python's heap."""
    you = offline_table(browser, folder)
    if reopened:  # Or the tab's process also holds what the download has left.
        address = you.page.url
        you.page.close()
        you.open_tab()
        devtools = you.context.new_cdp_session(you.page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        you.page.wait_for_timeout(2000)
        you.page.goto(address)
        you.page.wait_for_timeout(4000)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    tab, held = max(tabs, key=lambda each: each.memory_full_info().uss), []

    def play_card() -> None:
        you.play_card()
        held.append(tab.memory_full_info().uss)

    you.play_deal(play_card)
    you.press("Review")
    you.find(".outcome").first.wait_for(timeout=300_000)
    held.append(tab.memory_full_info().uss)
    heap = you.page.workers[0].evaluate("python._module.HEAP8.length")
    you.context.close()
    return max(held), heap


def measure(folder: Path, given: argparse.Namespace) -> list[bool]:
    with chromium() as browser:
        home, own, everything = download(browser, folder)
        print(f"gzipped: {home / 1e3:.0f} KB to Home, {own / 1e6:.1f} MB to play offline,", end=" ")
        print(f"{everything / 1e6:.1f} MB in all")
        ours, bare = starts(browser, folder, given.starts)
        print(f"CPU slowed {SLOWDOWN}x, reopening with no network: {spread(ours)}")
        print(f"a bare loadPyodide(): {spread(bare)}")
        flights = flight_times(browser, folder, given.turns)
        print(f"CPU slowed {SLOWDOWN}x, a bot thinking, {len(flights)} played: {spread(flights)}")
        lifts = lift_times(browser, folder, given.turns)
        print(f"the same, {len(lifts)} raised to be confirmed: {spread(lifts)}")
        (held, heap), (again, _) = (memory(browser, folder, reopened) for reopened in (False, True))
        print(f"memory: {held / 1e6:.0f} MB for the tab, of which {heap / 1e6:.0f} MB is Python's")
        print(f"the same, on a later visit: {again / 1e6:.0f} MB")
    return [
        home <= HOME_BYTES,
        own <= OWN_GAME_BYTES,
        statistics.median(ours) <= REOPENING_MS,
        max(flights + lifts) <= MOST_MS,
        held <= MEMORY_BYTES,
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--site", type=Path, help="a site that is already built")
    parser.add_argument("--starts", type=int, default=7, help="reopenings to time")
    parser.add_argument("--turns", type=int, default=27, help="cards to play with the CPU slowed")
    parser.add_argument("--positions", type=int, default=2000, help="for the champion; 0 skips it")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not given.site:
            build_site(Path(scratch))
        met = measure(given.site or Path(scratch), given)
    if given.positions:
        met.append(webassembly.compare(given.positions))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
