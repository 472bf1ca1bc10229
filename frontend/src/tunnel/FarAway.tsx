import { useState } from "preact/hooks";
import { backend } from "../api";
import type { Session } from "../api/session";
import type { Link, TunnelInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { ShareLink, ShareText } from "../ui/Share";
import { say } from "../words/voice";
import { askTunnel, key, tunnel } from "./tunnel";

/** Puts the server on the internet, and takes it off. Only its own computer shows this. */
export function FarAway({ session }: { session: Session }) {
  const info = tunnel.value;
  if (!info) return null;
  return (
    <div class="far-away">
      {info.stage === "opening" && <p role="status">{say("tunnel.opening")}</p>}
      {info.stage === "open" && <Open session={session} />}
      {info.stage !== "open" && info.stage !== "opening" && <Closed info={info} />}
    </div>
  );
}

function Closed({ info: { stage, cause, install } }: { info: TunnelInfo }) {
  const [wanted, setWanted] = useState(stage !== "off");
  const { run, problem } = useAction();
  if (!wanted) {
    return (
      <Button icon="link" onClick={() => setWanted(true)}>
        {say("tunnel.invite")}
      </Button>
    );
  }
  if (install) {
    return (
      <>
        <p role="status">{say("tunnel.install")}</p>
        <ShareText text={install} label={say("tunnel.command")} />
      </>
    );
  }
  return (
    <>
      {stage === "failed" && <Problem message={{ key: "tunnel.failed", params: { cause } }} />}
      {stage === "ended" && <Problem message={{ key: "tunnel.has_ended" }} />}
      <p>{say("tunnel.offer")}</p>
      <small>{say("tunnel.reach")}</small>
      <Button kind="primary" onClick={() => run(() => askTunnel(true))}>
        {say("tunnel.do_open")}
      </Button>
      <Problem message={problem} />
    </>
  );
}

function Open({ session }: { session: Session }) {
  const [closing, setClosing] = useState(false);
  const { run, problem } = useAction();
  const seats = session.state.value?.seats ?? [];
  return (
    <>
      <p role="status">{say("tunnel.is_open")}</p>
      {seats.map(({ name, away }, seat) =>
        name && away && !session.seats.value.includes(seat) ? (
          <LinkBack key={seat} table={session.id} seat={seat} name={name} />
        ) : null,
      )}
      {closing && <p class="advice">{say("tunnel.close_about")}</p>}
      <Button
        kind={closing ? "primary" : "quiet"}
        onClick={() => (closing ? run(() => askTunnel(false)) : setClosing(true))}
      >
        {say("tunnel.do_close")}
      </Button>
      {closing && <Button onClick={() => setClosing(false)}>{say("web.cancel")}</Button>}
      <Problem message={problem} />
    </>
  );
}

/** At a new address a guest's browser is a stranger, and only this gives the seat back. */
function LinkBack({ table, seat, name }: { table: string; seat: number; name: string }) {
  const [link, setLink] = useState<Link>();
  const { run, problem } = useAction();
  const label = say("tunnel.link_back", { name });
  const make = () => backend.linkBack({ body: { ...key.peek(), table, seat } }).then(setLink);
  return link ? (
    <>
      <p>{say("tunnel.link_back_about", { name })}</p>
      <ShareLink url={link.url} label={label} />
    </>
  ) : (
    <>
      <Button icon="link" onClick={() => run(make)}>
        {label}
      </Button>
      <Problem message={problem} />
    </>
  );
}
