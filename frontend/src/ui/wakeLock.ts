import { useEffect } from "preact/hooks";

/** A phone that has been left on the table may sleep after all. */
const LEFT_ALONE_MS = 15 * 60_000;

/** Keeps the screen on while the component shows. Plain HTTP has no wake lock. */
export function useWakeLock(): void {
  useEffect(() => {
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    let timer: number | undefined;

    // The browser takes the lock away whenever the page is hidden, and may refuse it.
    function hold() {
      clearTimeout(timer);
      timer = setTimeout(letGo, LEFT_ALONE_MS);
      lock = Promise.resolve(lock).then((held) =>
        document.hidden || (held && !held.released)
          ? held
          : navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    }
    function letGo() {
      lock?.then((held) => held?.release());
      lock = undefined;
    }

    hold();
    for (const event of ["visibilitychange", "click"]) {
      document.addEventListener(event, hold, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
      letGo();
    };
  }, []);
}
