import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { say } from "../words/voice";
import { site } from "./site";

export const needsServer = ([first, second]: string[]): boolean =>
  site !== null && (first === "join" || (first === "new" && second === "friends"));

/** Stands in, on a device, for the screens that bring other devices to a table. */
export function NeedsServer() {
  return (
    <Page title={say("web.friends")}>
      <div class="panel">
        <p>{say("device.needs_server")}</p>
        {site?.server ? (
          <Button kind="primary" icon="people" href={`${site.server}/${location.hash}`}>
            {say("device.open_server", { host: new URL(site.server).host })}
          </Button>
        ) : (
          <p>{say("device.no_server")}</p>
        )}
        <Button icon="cards" href="#/new">
          {say("device.share_instead")}
        </Button>
      </div>
    </Page>
  );
}
