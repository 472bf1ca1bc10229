import { backend, getMenu } from "../api";
import { ownOrigin } from "../api/addresses";
import { serverAt } from "../api/servers";
import { Backup } from "../backups/Backup";
import { site } from "../device/site";
import { CallMeBack } from "../notices/CallMeBack";
import { unsubscribe } from "../notices/push";
import { copyAt, eraseAtServers } from "../servers/copy";
import { KeepCopy } from "../servers/KeepCopy";
import { change, settings } from "../settings";
import { forgetStored } from "../stored";
import { Text } from "../ui/fields";
import { Page } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { Asking } from "./Asking";
import { Devices } from "./Devices";
import { FollowLink, startAgain } from "./FollowLink";

/** `#/profile`, or `#/profile/SECRET` for a link from another device. */
export function ProfileScreen({ path: [secret] }: { path: string[] }) {
  const longest = useLoaded(getMenu).value?.longest_name;
  if (secret) return <FollowLink secret={secret} />;
  const server = site ? copyAt.value && serverAt(copyAt.value) : backend;
  return (
    <Page title={say("profile.title")}>
      <div class="panel">
        <Text
          label={say("web.your_name")}
          about={say("players.name.about")}
          value={settings.value.name}
          longest={longest}
          onChange={(name) => change({ name })}
        />
      </div>
      {site && <KeepCopy />}
      {server && <Devices server={server} />}
      <Backup />
      {(!site || ownOrigin.value) && (
        <section class="panel">
          <h2>{say("push.title")}</h2>
          <CallMeBack />
        </section>
      )}
      <section class="panel">
        <h2>{say("profile.erase.title")}</h2>
        <p>{say("profile.erase.about")}</p>
        <Asking verb={say("profile.erase")} action={erase}>
          {say("profile.erase.sure")}
        </Asking>
      </section>
    </Page>
  );
}

async function erase() {
  await unsubscribe();
  if (site) await eraseAtServers();
  await backend.eraseProfile();
  forgetStored();
  startAgain();
}
