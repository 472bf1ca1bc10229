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

from playwright.sync_api import Browser

from tests.browser.visitor import PLAYABLE, SHEET, TAKEABLE, Visitor, chromium
from tests.web.process import ServerProcess

MOST_BYTES = 500_000
MOST_MS = 100
SLOWDOWN = 4

# `ms` is by the Event Timing API: from the finger to the next frame on screen, in steps of 8 ms and
# from 16 ms up. In that frame the card must have lifted. `whole` runs on until the page has painted
# the outcome too: the card on its way to the table, or the cards that it may take lit.
WATCH_TAPS = """() => {
    window.taps = [];
    addEventListener("click", ({ target, timeStamp }) => {
        const card = target.closest(".spot");
        if (!card) return;
        const tap = { at: timeStamp, ms: 16 };
        taps.push(tap);
        requestAnimationFrame(() => tap.answered = "tapped" in card.dataset);
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(() => {
                const painted = new MessageChannel();
                painted.port1.onmessage = () => tap.whole = performance.now() - timeStamp;
                painted.port2.postMessage(0);
            });
        });
        watcher.observe(card.parentNode, { childList: true });
        watcher.observe(card, { attributeFilter: ["class"] });
    }, true);
    new PerformanceObserver(list => {
        for (const { startTime, duration, interactionId } of list.getEntries()) {
            const tap = interactionId && taps.find(({ at }) => Math.abs(at - startTime) < 50);
            if (tap) tap.ms = Math.max(tap.ms, duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
}"""


def first_load(browser: Browser, url: str) -> tuple[int, set[str]]:
    """Return the bytes on the wire from an empty cache to the first turn, and the hosts asked."""
    you = Visitor(browser, url)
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
    """Play against the usual bot on a phone, with motion and sound on, and time every card tap."""
    you = Visitor(browser, url, motion=True, scale=2, pace="fast", sound=True)
    you.go("")
    you.page.evaluate(WATCH_TAPS)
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
    you.page.wait_for_timeout(1000)
    taps = you.page.evaluate("taps")
    you.context.close()
    if not all(tap["answered"] for tap in taps):
        sys.exit("a tap was not answered in the next frame")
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
            size, hosts = first_load(browser, server.url)
            others = hosts - {urlsplit(server.url).netloc}
            print(f"first load: {size / 1000:.0f} KB, other hosts: {len(others)}")
            for slowdown, count in ((1, turns // 3 or 1), (SLOWDOWN, turns)):
                taps = tap_times(browser, server.url, count, slowdown)
                times = [tap["ms"] for tap in taps]
                print(f"CPU slowed {slowdown}x, {len(taps)} taps")
                print("  the card lifts:", spread(times))
                print("  the outcome is painted:", spread([tap["whole"] for tap in taps]))
    return int(size > MOST_BYTES or bool(others) or max(times) > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
