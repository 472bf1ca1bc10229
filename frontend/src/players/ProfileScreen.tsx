import { useState } from "preact/hooks";
import { backend } from "../api";
import type { OpenedBackup } from "../api/wire";
import { openBackup, saveBackup } from "../backups/backup";
import { site } from "../device/site";
import { CallMeBack } from "../notices/CallMeBack";
import { unsubscribe } from "../notices/push";
import { forgetStored } from "../stored";
import { Reach } from "../tables/live/Invite";
import { Button, FileButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Page } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { ShareLink } from "../ui/Share";
import { say } from "../words/voice";
import { FollowLink, startAgain } from "./FollowLink";

/** `#/profile`, or `#/profile/SECRET` for a link from another device. */
export function ProfileScreen({ path: [secret] }: { path: string[] }) {
  if (secret && !site) return <FollowLink secret={secret} />;
  return (
    <Page title={say("profile.title")}>
      <Backup />
      {!site && (
        <>
          <OtherDevice />
          <section class="panel">
            <h2>{say("push.title")}</h2>
            <CallMeBack />
          </section>
        </>
      )}
      <Erase />
    </Page>
  );
}

function Backup() {
  const { run, busy, problem } = useAction();
  const [opened, setOpened] = useState<OpenedBackup>();
  function open(file: File) {
    setOpened(undefined);
    run(async () => setOpened(await openBackup(file)));
  }
  const added = opened && (opened.tables + opened.kept ? "backup.added" : "backup.nothing_new");
  return (
    <section class="panel">
      <h2>{say("backup.title")}</h2>
      <p>{say("backup.about")}</p>
      <div class="actions">
        <Button kind="primary" icon="download" onClick={() => run(saveBackup)}>
          {say("backup.save")}
        </Button>
        <FileButton onFile={open}>{say("backup.open")}</FileButton>
      </div>
      <p role="status">
        {busy
          ? say("backup.working")
          : added && say(added, { tables: opened.tables, kept: opened.kept })}
      </p>
      <Problem message={problem} />
    </section>
  );
}

function OtherDevice() {
  const loaded = useLoaded(() => backend.profileLink());
  const { run, problem } = useAction();
  const link = loaded.value?.link;
  const then = (action: () => Promise<unknown>) => () => run(() => action().then(loaded.reload));
  return (
    <section class="panel">
      <h2>{say("profile.link")}</h2>
      <p>{say("profile.link.about")}</p>
      {link ? (
        <>
          <Reach link={link} />
          <div class="invitation">
            <img class="qr" src={link.qr} alt={say("web.invite.qr")} />
            <p>{say("profile.link.private")}</p>
          </div>
          <ShareLink url={link.url} label={say("profile.link")} />
          <Revoke revoke={() => backend.revokeProfileLink().then(loaded.reload)} />
        </>
      ) : (
        <Button icon="phone" onClick={then(() => backend.makeProfileLink())}>
          {say("profile.link.make")}
        </Button>
      )}
      <Problem message={problem ?? loaded.problem} />
    </section>
  );
}

function Revoke({ revoke }: { revoke: () => Promise<unknown> }) {
  return (
    <Asking verb={say("profile.link.revoke")} action={revoke}>
      {say("profile.link.revoke.about")}
    </Asking>
  );
}

function Erase() {
  async function erase() {
    await unsubscribe();
    await backend.eraseProfile();
    // A server may offer the site at its own address, and has a profile of its own.
    forgetStored(site ? ["device"] : []);
    startAgain();
  }
  return (
    <section class="panel">
      <h2>{say("profile.erase.title")}</h2>
      <p>{say("profile.erase.about")}</p>
      <Asking verb={say("profile.erase")} action={erase}>
        {say("profile.erase.sure")}
      </Asking>
    </section>
  );
}

function Asking(props: { verb: string; action: () => Promise<unknown>; children: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {props.verb}
      </Button>
      {asking && <Confirm {...props} title={props.verb} onClose={() => setAsking(false)} />}
    </>
  );
}
