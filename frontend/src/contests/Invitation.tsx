import { useState } from "preact/hooks";
import { backend } from "../api";
import type { ContestInfo } from "../api/wire";
import { site } from "../device/site";
import { Reach } from "../tables/live/Invite";
import { Button } from "../ui/Button";
import { Problem, useLoaded } from "../ui/requests";
import { ShareLink } from "../ui/Share";
import { say } from "../words/voice";

const useLink = (id: string) => useLoaded(() => backend.inviteToContest({ id }));

/** The one code that entrants scan. No phone can see a contest until it is asked for. */
export function Invitation({ contest }: { contest: ContestInfo }) {
  const [shown, setShown] = useState(contest.has_phones);
  return (
    <section class="panel">
      <h2>{say("contests.phones")}</h2>
      <p>{say(site ? "contests.phones.need_server" : "contests.phones.about")}</p>
      {shown && !site && <Code id={contest.id} />}
      {!shown && !site && (
        <Button icon="phone" onClick={() => setShown(true)}>
          {say("contests.phones.invite")}
        </Button>
      )}
    </section>
  );
}

function Code({ id }: { id: string }) {
  const { value: link, problem } = useLink(id);
  if (!link) return <Problem message={problem} />;
  return (
    <>
      <Reach link={link} />
      <img class="qr" src={link.qr} alt={say("contests.phones.qr")} />
      <ShareLink url={link.url} label={say("contests.phones.link")} />
      <Button icon="sheet" href={`#/contests/${id}/print/poster`}>
        {say("contests.phones.print")}
      </Button>
    </>
  );
}

export function Poster({ contest }: { contest: ContestInfo }) {
  const { value: link, problem } = useLink(contest.id);
  if (!link) return <Problem message={problem} />;
  return (
    <>
      <p>{say("contests.poster")}</p>
      <img src={link.qr} alt={say("contests.phones.qr")} />
      <code>{link.url}</code>
      {link.reach === "lan" && <p>{say("contests.poster.lan")}</p>}
    </>
  );
}
