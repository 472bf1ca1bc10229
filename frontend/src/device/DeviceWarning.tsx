import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { say } from "../words/voice";
import { awaited, python, storageFull } from "./application";
import { downloaded, pageShown } from "./cache";
import { site } from "./site";

/** Over any screen: storage is full, Python has stopped, or the player is waiting for it. */
export function DeviceWarning() {
  useEffect(() => {
    document.fonts.ready.then(() => {
      pageShown.value = true;
    });
  }, []);
  if (!site) return null;
  if (python.value === "stopped") {
    return (
      <div class="device-warning" role="alert">
        <p>{say("device.stopped")}</p>
        <Button onClick={() => location.reload()}>{say("device.reload")}</Button>
      </div>
    );
  }
  if (storageFull.value) {
    return (
      <div class="device-warning passive" role="alert">
        <p>{say("device.storage_full")}</p>
      </div>
    );
  }
  if (python.value === "running" || !awaited.value) return null;
  return (
    <div class="device-warning passive waiting" role="status">
      <p>{say("device.starting")}</p>
      <progress aria-label={say("device.starting")} value={downloaded.value} />
    </div>
  );
}
