import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ownOrigin } from "../api/addresses";
import { hostOf, obstacle, ownServer, type Stranger } from "../api/servers";
import { site } from "../device/site";
import { route } from "../router";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { say, tell } from "../words/voice";
import { ChooseServer } from "./ChooseServer";

/** Stands in for a screen whose server is yet to be chosen, or cannot be spoken to. */
export function Gate({ children }: { children: ComponentChildren }) {
  const invites = site !== null && route.value.path.join("/") === "new/friends";
  const origin = ownOrigin.value;
  useEffect(() => {
    if (invites && origin) ownServer().catch(() => "opening the table will say so");
  }, [route.value, origin, obstacle.value === null]);
  if (obstacle.value?.at === route.value) return <Elsewhere {...obstacle.value} />;
  return invites && !origin ? <NoServer /> : children;
}

function Elsewhere({ stranger: { origin, why, said } }: { stranger: Stranger }) {
  const [first] = route.value.path;
  const href = `${origin}/${location.hash.replace(/[?&]at=[^&]*/, "")}`;
  const retry = () => {
    obstacle.value = null;
  };
  return (
    <Page title={say("web.friends")}>
      <div class="panel">
        <p role="alert">{tell(said)}</p>
        <Button kind="primary" icon="people" href={href}>
          {say("servers.open_page", { host: hostOf(origin) })}
        </Button>
        {why === "silent" && <Button onClick={retry}>{say("servers.retry")}</Button>}
        {first === "new" && <Button href="#/server">{say("servers.change")}</Button>}
      </div>
    </Page>
  );
}

function NoServer() {
  return (
    <Page title={say("web.friends")}>
      <div class="panel">
        <p>{say("servers.none")}</p>
        <ChooseServer />
      </div>
      <div class="panel">
        <Button icon="code" href="#/join">
          {say("web.join")}
        </Button>
        <Button icon="cards" href="#/new">
          {say("device.share_instead")}
        </Button>
      </div>
    </Page>
  );
}
