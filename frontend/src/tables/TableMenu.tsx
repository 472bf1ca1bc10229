import { useState } from "preact/hooks";
import { onDevice } from "../api/addresses";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { CallMeBack } from "../notices/CallMeBack";
import { History } from "../results/History";
import { RulesDialog } from "../rules/RulesText";
import { Entry } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { SettingsDialog } from "../ui/SettingsDialog";
import { say } from "../words/voice";
import { playsSlowly } from "./live/company";
import { Invite, MoveSeat } from "./live/Invite";
import { Seats, SitDown } from "./live/Seats";
import { TableSettings } from "./live/TableSettings";

type Subpage = "settings" | "rules" | "players" | "invite" | "move" | "history" | "notices";

interface Props {
  session: Session;
  onSheet: () => void;
  onReplay: () => void;
  onClose: () => void;
}

export function TableMenu({ session, onSheet, onReplay, onClose }: Props) {
  const [page, setPage] = useState<Subpage>();
  const state = session.state.value as TableState;
  const seated = state.seat !== null && !state.lesson;
  const invites = (seated || session.hosting.value) && !state.lesson && !onDevice(state.id);
  const scored = state.deal_number > 1 || state.sheet;
  if (page === "settings") return <SettingsDialog onClose={onClose} />;
  if (page === "rules") return <RulesDialog rules={state.rules} onClose={onClose} />;
  if (page === "notices") {
    return (
      <Dialog key={page} title={say("push.title")} onClose={onClose}>
        <CallMeBack />
      </Dialog>
    );
  }
  if (page) {
    return (
      <Dialog key={page} title={say(`web.${page}`)} onClose={onClose}>
        {page === "invite" && <Invite session={session} />}
        {page === "history" && <History state={state} />}
        {page === "move" && <MoveSeat session={session} />}
        {page === "players" && (
          <>
            <SitDown session={session} state={state} />
            <Seats session={session} state={state} />
            <TableSettings session={session} state={state} />
          </>
        )}
      </Dialog>
    );
  }
  const entry = (icon: IconName, to: Subpage) => (
    <Entry icon={icon} title={say(`web.${to}`)} onClick={() => setPage(to)} />
  );
  return (
    <Dialog title={state.settings.name || say("web.menu")} onClose={onClose}>
      <div class="entries">
        {entry("settings", "settings")}
        {entry("book", "rules")}
        {!state.lesson && entry("people", "players")}
        {invites && entry("link", "invite")}
        {playsSlowly(state) && (
          <Entry icon="bell" title={say("push.title")} onClick={() => setPage("notices")} />
        )}
        {seated && !onDevice(state.id) && entry("phone", "move")}
        {(state.match_number > 1 || state.settings.permanent) && entry("clock", "history")}
        {scored && <Entry icon="sheet" title={say("sheet.title")} onClick={onSheet} />}
        {scored && !state.lesson && (
          <Entry icon="eye" title={say("web.replay.deals")} onClick={onReplay} />
        )}
        <Entry
          icon="home"
          title={say("web.home")}
          about={seated ? say("web.home.about") : undefined}
          href="#/"
        />
      </div>
    </Dialog>
  );
}
