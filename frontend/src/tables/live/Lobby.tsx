import { backend } from "../../api";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { CallMeBack } from "../../notices/CallMeBack";
import { RulesText, rulesName, rulesSummary } from "../../rules/RulesText";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Problem, useAction } from "../../ui/requests";
import { say } from "../../words/voice";
import { withAbsence } from "./Awaited";
import { playsSlowly } from "./company";
import { Invite } from "./Invite";
import { Role } from "./Notices";
import { canSitDown, Seats, SitDown } from "./Seats";
import { TableSettings } from "./TableSettings";

export function Lobby({ session, state }: { session: Session; state: TableState }) {
  const { run, problem } = useAction();
  const hosting = session.hosting.value;
  const opened = session.keys.value.host_token !== null;
  const count = state.seats.filter((seat) => seat.name === null).length;
  const dealers = state.seats.filter((seat, at) =>
    state.deputy === null ? seat.is_host : at === state.deputy,
  );
  const start = () =>
    run(() => backend.changeSettings({ ...session.asHost, body: { wait_for_host: false } }));
  const footer =
    hosting && !count ? (
      <Button kind="primary" icon="play" onClick={start}>
        {say("web.start")}
      </Button>
    ) : (
      <p class="plaque" role="status">
        {!count && dealers.length
          ? say("friends.lobby.deal", { names: withAbsence(dealers.slice(0, 1)) })
          : say("web.lobby.waiting", { count })}
      </p>
    );
  const invitation = (hosting || state.seat !== null) && (
    <section class="panel">
      <h2>{say("web.invite")}</h2>
      <Invite session={session} />
    </section>
  );
  const players = (
    <section class="panel">
      <h2>{say("web.players")}</h2>
      <Seats session={session} state={state} />
      <Problem message={problem} />
    </section>
  );
  return (
    <Page title={state.settings.name || say("web.lobby")} footer={footer} wide>
      <div class="column">
        <Role session={session} state={state} />
        {canSitDown(state) && (
          <section class="panel">
            <h2>{say("web.lobby.welcome")}</h2>
            <SitDown session={session} state={state} />
          </section>
        )}
        {opened && invitation}
        {!opened && players}
        {playsSlowly(state) && (
          <section class="panel">
            <h2>{say("push.title")}</h2>
            <CallMeBack />
          </section>
        )}
      </div>
      <div class="column">
        {opened && players}
        <section class="panel">
          <h2>{rulesName(state.rules)}</h2>
          <p>{rulesSummary(state.rules)}</p>
          <TableSettings session={session} state={state} />
          <details class="fold">
            <summary>{say("web.rules")}</summary>
            <RulesText rules={state.rules} />
          </details>
        </section>
        {!opened && invitation}
      </div>
    </Page>
  );
}
