import { Button, Entry } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { say } from "../words/voice";
import { python } from "./application";
import { cache, downloaded, takeUpdate, update } from "./cache";
import { install, installOffer, needsInstallAdvice } from "./install";
import { offeredSite, site } from "./site";
import { until } from "./until";

const LONGEST_START_MS = 10_000;

/** Chromium puts an update off if the old version is asked for a file as it gives way. */
async function updateWhenQuiet(): Promise<void> {
  const started = until(() => python.value !== "starting");
  await Promise.race([started, new Promise((resolve) => setTimeout(resolve, LONGEST_START_MS))]);
  takeUpdate();
}

/** Home's word on playing with no network: how the download stands, and how to install. */
export function DeviceStatus() {
  if (!site) {
    return offeredSite ? (
      <Entry
        icon="phone"
        href={offeredSite}
        title={say("device.keep")}
        about={say("device.keep.line")}
      />
    ) : null;
  }
  return (
    <>
      <div class="download">
        {update.value ? (
          <Button icon="download" onClick={updateWhenQuiet}>
            {say("device.update")}
          </Button>
        ) : (
          <Download />
        )}
      </div>
      {needsInstallAdvice && (
        <details class="install-advice" open>
          <summary>{say("device.install")}</summary>
          <p>{say("device.install.iphone")}</p>
          <p>{say("device.install.why")}</p>
        </details>
      )}
    </>
  );
}

/** What appears unannounced goes at the foot of Home, where it moves nothing under a finger. */
export function DeviceOffers() {
  if (!site || !installOffer.value) return null;
  return (
    <Button icon="phone" onClick={install}>
      {say("device.install")}
    </Button>
  );
}

export function Download() {
  const state = cache.value;
  const words = say(`device.cache.${state}`);
  const coming = !["ready", "full", "unavailable"].includes(state);
  return (
    <>
      <p role="status">
        {state === "ready" && <Icon name="check" />}
        {words}
      </p>
      {coming && <progress aria-label={words} value={downloaded.value} />}
    </>
  );
}
