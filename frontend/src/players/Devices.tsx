import type { Calls } from "../api/backend";
import type { DeviceInfo } from "../api/wire";
import { forOtherApps } from "../servers/follow";
import { momentWords } from "../servers/LastSeen";
import { Reach } from "../tables/live/Invite";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { ShareLink } from "../ui/Share";
import { say } from "../words/voice";
import { Asking } from "./Asking";

/** The link that lets another device in, and the devices that are in, at one server. */
export function Devices({ server }: { server: Calls }) {
  const loaded = useLoaded(async () => ({
    ...(await server.profileLink()),
    ...(await server.player()),
  }));
  const { run, problem } = useAction();
  const { link, made_elsewhere, devices = [] } = loaded.value ?? {};
  const then = (action: () => Promise<unknown>) => () => action().then(loaded.reload);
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
          <ShareLink url={forOtherApps(link.url)} label={say("profile.link")} />
        </>
      ) : (
        <Button icon="phone" onClick={() => run(then(() => server.makeProfileLink()))}>
          {say("profile.link.make")}
        </Button>
      )}
      {(link || made_elsewhere) && (
        <Asking verb={say("profile.link.revoke")} action={then(() => server.revokeProfileLink())}>
          {say("profile.link.revoke.about")}
        </Asking>
      )}
      {devices.length > 1 && (
        <>
          <h3>{say("players.devices")}</h3>
          <ul class="seat-list devices">
            {devices.map((device) => (
              <Device
                key={device.id}
                of={device}
                putOut={then(() => server.putOut({ id: device.id }))}
              />
            ))}
          </ul>
        </>
      )}
      <Problem message={problem ?? loaded.problem} />
    </section>
  );
}

function Device({ of, putOut }: { of: DeviceInfo; putOut: () => Promise<unknown> }) {
  const name = of.label || say("players.device");
  const when = { added: momentWords(of.added_at), seen: momentWords(of.seen_at) };
  return (
    <li>
      <Icon name="phone" />
      <span class="who">
        <strong>{name}</strong>{" "}
        <small>{of.is_this ? say("web.seat.here") : say("players.device.seen", when)}</small>
      </span>
      {!of.is_this && (
        <Asking verb={say("players.put_out")} action={putOut}>
          {say("players.put_out.about", { name })}
        </Asking>
      )}
    </li>
  );
}
