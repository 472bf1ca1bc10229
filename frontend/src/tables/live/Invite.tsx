import { useEffect } from "preact/hooks";
import { backend } from "../../api";
import type { Session } from "../../api/session";
import type { Link } from "../../api/wire";
import { forOtherApps } from "../../servers/follow";
import { FarAway } from "../../tunnel/FarAway";
import { tunnel } from "../../tunnel/tunnel";
import { Problem, useLoaded } from "../../ui/requests";
import { ShareLink } from "../../ui/Share";
import { say } from "../../words/voice";

/** The three ways in: a QR code, a code to read aloud, and a link. */
export function Invite({ session }: { session: Session }) {
  // Codes do not outlive the server, so a healed connection asks again.
  const { value, problem, reload } = useLoaded(
    () => backend.invite(session.asHost),
    [session.line.status.value === "open", tunnel.value?.url],
  );
  useEffect(() => {
    const expiry = value && setTimeout(reload, (value.code_seconds + 1) * 1000);
    return () => clearTimeout(expiry);
  }, [value]);
  if (!value) return <Problem message={problem} />;
  const count = Math.ceil(value.code_seconds / 60);
  return (
    <>
      <Reach link={value} />
      <div class="invitation">
        <img class="qr" src={value.qr} alt={say("web.invite.qr")} />
        <div>
          <p>{say("web.invite.code", { address: new URL(value.url).host })}</p>
          <p class="code">{value.code.replace(/^.../, "$& ")}</p>
          <small>{say("web.invite.expires", { count })}</small>
        </div>
      </div>
      <ShareLink url={forOtherApps(value.url)} label={say("web.invite.link")} />
      <FarAway session={session} />
    </>
  );
}

/** A private link that takes this seat to another device. */
export function MoveSeat({ session }: { session: Session }) {
  const { value, problem } = useLoaded(() => backend.transfer(session.asSeat));
  if (session.state.value?.seat === null) return <p role="status">{say("web.move.done")}</p>;
  if (!value) return <Problem message={problem} />;
  return (
    <>
      <Reach link={value} />
      <div class="invitation">
        <img class="qr" src={value.qr} alt={say("web.invite.qr")} />
        <p>{say("web.move.about")}</p>
      </div>
      <ShareLink url={forOtherApps(value.url)} label={say("web.move.link")} />
    </>
  );
}

export function Reach({ link }: { link: Link }) {
  if (link.reach === "lan") return <p>{say("web.invite.lan")}</p>;
  if (link.reach === "public") return null;
  return (
    <p class="advice">
      {say("web.invite.loopback")} <code>scopa serve --lan</code>
    </p>
  );
}
