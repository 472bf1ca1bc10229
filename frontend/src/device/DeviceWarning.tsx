import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../router";
import { Button } from "../ui/Button";
import { say } from "../words/voice";
import { awaited, python, storageFull } from "./application";
import { cache, downloaded, mayStart, pageShown } from "./cache";
import { Download } from "./DeviceStatus";
import { site } from "./site";

/** Above any screen: storage is full, Python has stopped, or the player is waiting for it. */
export function DeviceWarning() {
  useEffect(() => {
    document.fonts.ready.then(() => {
      pageShown.value = true;
    });
  }, []);
  if (!site) return null;
  if (python.value === "stopped") {
    return (
      <Banner role="alert">
        <p>{say("device.stopped")}</p>
        <Button onClick={() => location.reload()}>{say("device.reload")}</Button>
      </Banner>
    );
  }
  if (storageFull.value) {
    return (
      <Banner role="alert">
        <p>{say("device.storage_full")}</p>
      </Banner>
    );
  }
  if (python.value === "running") return null;
  const halted = ["stalled", "broken"].includes(cache.value);
  if (!mayStart.value && route.value.path[0] && (awaited.value || halted)) {
    return (
      <Banner>
        <Download />
      </Banner>
    );
  }
  if (!awaited.value) return null;
  const words = say(halted ? `device.cache.${cache.value}` : "device.starting");
  return (
    <div class="device-warning waiting floating" role="status">
      <p>{words}</p>
      <progress aria-label={words} value={downloaded.value} />
    </div>
  );
}

/** It covers nothing: a page begins below it, and so does the board, by `--banner`. */
function Banner({ role, children }: { role?: "alert"; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const sizes = new ResizeObserver(([{ target }]) =>
      style.setProperty("--banner", `${target.getBoundingClientRect().height}px`),
    );
    sizes.observe(box.current as HTMLElement);
    return () => {
      sizes.disconnect();
      style.removeProperty("--banner");
    };
  }, []);
  return (
    <header ref={box} class={role ? "device-warning" : "device-warning waiting"}>
      <div role={role}>{children}</div>
    </header>
  );
}
