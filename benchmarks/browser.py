"""What the page costs a phone: bytes on first load, and the time from a tap to its answer.

    python -m benchmarks.browser [--turns 27]

It needs Chromium and the `test` extra, and exits with 1 when a budget is missed.
"""

import argparse
import os
import statistics
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from tests.browser.visitor import PLAYABLE, SHEET, TAKEABLE, Visitor, chromium
from tests.web.process import ServerProcess

MOST_BYTES = 500_000
PACKS = ("corsican", "italian", "spanish", "french")
MOST_MS = 100
SLOWDOWN = 4

AFTER_PAINT = """(then => requestAnimationFrame(() => {
    const painted = new MessageChannel();
    painted.port1.onmessage = then;
    painted.port2.postMessage(0);
}))"""
# For each tap that plays a card, from the finger's lifting. `moves` is until the second frame of
# the card's flight, the first in which it has left its place. `redrawn` is until the page has also
# painted the board that follows, which happens while the card is in the air.
WATCH_TAPS = """afterPaint => {
    window.taps = [];
    let tap;
    addEventListener("click", ({ target, timeStamp }) => {
        const hand = target.closest(".hand .spot") ?? document.querySelector(".raised");
        const mine = tap = hand && { card: hand.dataset.card, at: timeStamp };
        if (!hand) return;
        const watcher = new MutationObserver(() => {
            if (hand.isConnected || tap !== mine) return;
            watcher.disconnect();
            taps.push(mine);
            afterPaint(() => mine.redrawn = performance.now() - timeStamp);
        });
        watcher.observe(hand.parentNode, { childList: true });
    }, true);
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const flight = animate.apply(this, given), mine = tap;
        const note = () => mine.moves ??= flight.startTime + 1000 / 60 - mine.at;
        if (mine && this.parentElement.dataset.card === mine.card)
            flight.ready.then(note, () => {});
        return flight;
    };
}"""


def first_load(browser: Browser, url: str, pack: str) -> tuple[int, set[str]]:
    """Return the bytes on the wire from an empty cache to the first turn, and the hosts asked."""
    you = Visitor(browser, url, pack=pack)
    sizes: list[int] = []
    hosts: set[str] = set()
    wire = you.context.new_cdp_session(you.page)
    wire.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    you.page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    wire.send("Network.enable")
    you.page.goto(url, wait_until="networkidle")
    you.find(".play").tap()
    you.wait(PLAYABLE)
    you.page.wait_for_timeout(1000)
    you.context.close()
    return sum(sizes), hosts


def tap_times(browser: Browser, url: str, turns: int, slowdown: int) -> list[dict[str, float]]:
    """Play against the usual bot on a phone, with motion and sound on, and time each move."""
    you = Visitor(browser, url, motion=True, scale=2, pace="fast", sound=True)
    you.go("")
    watch(you.page, WATCH_TAPS)
    you.context.new_cdp_session(you.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    you.find(".play").tap()
    for _ in range(turns):
        you.wait(f"{PLAYABLE}, {SHEET}")
        if you.find(SHEET).count():
            you.next_deal()
            you.wait(PLAYABLE)
        you.page.wait_for_timeout(300)  # Nobody plays faster.
        you.tap(PLAYABLE)
        while you.find(TAKEABLE).count():
            you.page.wait_for_timeout(300)
            you.tap(TAKEABLE)
    taps = played_taps(you.page, turns)
    you.context.close()
    return taps


def watch(page: Page, watcher: str) -> None:
    page.evaluate(f"({watcher})({AFTER_PAINT})")


def played_taps(page: Page, turns: int) -> list[dict[str, float]]:
    """Return what `WATCH_TAPS` has seen, once the last card has landed."""
    page.wait_for_timeout(1000)
    taps = page.evaluate("taps")
    if len(taps) != turns or not all("moves" in tap for tap in taps):
        sys.exit("a tap was lost, or its card never flew")
    return taps


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=27, help="cards to play with the CPU slowed")
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["SCOPA_HOME"] = home
        with ServerProcess(Path(home, "scopa.db")) as server:
            loads = {pack: first_load(browser, server.url, pack) for pack in PACKS}
            size = max(size for size, _ in loads.values())
            others = set().union(*(hosts for _, hosts in loads.values()))
            others -= {urlsplit(server.url).netloc}
            sizes = ", ".join(f"{pack} {load[0] / 1000:.0f} KB" for pack, load in loads.items())
            print(f"first load: {sizes}; other hosts: {len(others)}")
            for slowdown, count in ((1, turns // 3 or 1), (SLOWDOWN, turns)):
                taps = tap_times(browser, server.url, count, slowdown)
                times = [tap["moves"] for tap in taps]
                print(f"CPU slowed {slowdown}x, {len(taps)} cards")
                print("  the card starts to move:", spread(times))
                print("  the board is redrawn:", spread([tap["redrawn"] for tap in taps]))
    return int(size > MOST_BYTES or bool(others) or max(times) > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
