import { backend } from "../api";
import { setDeviceToken } from "../api/identity";
import { saveBackup } from "../backups/backup";
import { unsubscribe } from "../notices/push";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";

/** Go Home with nothing of the former profile in memory, nor its link in the history. */
export function startAgain(): void {
  history.replaceState(null, "", "#/");
  location.reload();
}

/** Asks before it takes up a profile, since this device's own would be out of reach. */
export function FollowLink({ secret }: { secret: string }) {
  const { value, problem: unloaded } = useLoaded(() =>
    Promise.all([backend.listMatches(), backend.listRules(), backend.listScores()]),
  );
  const { run, problem } = useAction();
  async function follow() {
    await unsubscribe();
    setDeviceToken((await backend.followProfileLink({ body: { secret } })).device);
    startAgain();
  }
  return (
    <Page title={say("profile.follow")}>
      <div class="panel">
        <p>{say("profile.follow.about")}</p>
        {Boolean(value?.flat().length) && (
          <>
            <p class="advice">{say("profile.follow.own")}</p>
            <Button icon="download" onClick={() => run(saveBackup)}>
              {say("backup.save")}
            </Button>
          </>
        )}
        {value && (
          <Button kind="primary" onClick={() => run(follow)}>
            {say("profile.follow.go")}
          </Button>
        )}
        <Problem message={problem ?? unloaded} />
      </div>
    </Page>
  );
}
