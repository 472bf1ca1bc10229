import { backend } from "../api";
import { ownOrigin, serverIn } from "../api/addresses";
import { setDeviceToken } from "../api/identity";
import { hostOf } from "../api/servers";
import { saveBackup } from "../backups/Backup";
import { site } from "../device/site";
import { unsubscribe } from "../notices/push";
import { route } from "../router";
import { joinCopy } from "../servers/copy";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { yieldSettings } from "./settings";

/** Go Home with nothing of the former player in memory, nor their link in the history. */
export function startAgain(): void {
  history.replaceState(null, "", "#/");
  location.reload();
}

/** Asks first: a server's page leaves its own data behind, and an app sends its own along. */
export function FollowLink({ secret }: { secret: string }) {
  const { value, problem: unloaded } = useLoaded(() =>
    Promise.all([backend.listMatches(), backend.listRules(), backend.listScores()]),
  );
  const { run, busy, problem } = useAction();
  const origin = serverIn(route.value.query) ?? ownOrigin.value;
  if (site && !origin) return <Waiting problem={{ key: "servers.none" }} />;

  async function follow() {
    await unsubscribe();
    if (site) await joinCopy(origin as string, secret);
    else setDeviceToken((await backend.followProfileLink({ body: { secret } })).device);
    yieldSettings();
    startAgain();
  }

  return (
    <Page title={say("profile.follow")}>
      <div class="panel">
        <p>{say("profile.follow.about")}</p>
        {site && <p>{say("servers.copy.join", { host: hostOf(origin as string) })}</p>}
        {!site && Boolean(value?.flat().length) && (
          <>
            <p class="advice">{say("profile.follow.own")}</p>
            <Button icon="download" onClick={() => run(saveBackup)}>
              {say("backup.save")}
            </Button>
          </>
        )}
        {value && (
          <Button kind="primary" disabled={busy} onClick={() => run(follow)}>
            {say("profile.follow.go")}
          </Button>
        )}
        <Problem message={problem ?? unloaded} />
      </div>
    </Page>
  );
}
