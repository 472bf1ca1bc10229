import { useState } from "preact/hooks";
import { ownOrigin } from "../api/addresses";
import { hostOf } from "../api/servers";
import { site } from "../device/site";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { say } from "../words/voice";
import { ChooseServer } from "./ChooseServer";

/** `#/server`: the installed app's own server. */
export function ServerScreen() {
  const origin = ownOrigin.value;
  const [changing, setChanging] = useState(false);
  if (!site) return <Waiting problem={{ key: "request.not_found" }} />;
  return (
    <Page title={say("servers.title")}>
      <section class="panel">
        <p>{origin ? say("servers.own", { host: hostOf(origin) }) : say("servers.none")}</p>
        {changing || !origin ? (
          <ChooseServer onChosen={() => setChanging(false)} />
        ) : (
          <Button onClick={() => setChanging(true)}>{say("servers.change")}</Button>
        )}
      </section>
    </Page>
  );
}
