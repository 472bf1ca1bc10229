// What lets a table outlive a phone: taking it over, and giving a seat back to its owner.
import { useState } from "preact/hooks";
import { backend } from "../../api";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { forOtherApps } from "../../servers/follow";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem, useAction, useLoaded } from "../../ui/requests";
import { ShareLink } from "../../ui/Share";
import { say } from "../../words/voice";

export function TakeOver({ session, state }: { session: Session; state: TableState }) {
  const { run, problem } = useAction();
  if (!state.may_take_over) return null;
  return (
    <div class="advice">
      <p>{say("friends.take_over.about")}</p>
      <Button onClick={() => run(() => session.takeOver())}>{say("friends.take_over")}</Button>
      <Problem message={problem} />
    </div>
  );
}

interface Props {
  session: Session;
  seat: number;
  name: string;
}

export function GiveBack(props: Props) {
  const [open, setOpen] = useState(false);
  const title = say("friends.give_back", { name: props.name });
  return (
    <>
      <Button icon="phone" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <SeatLink {...props} />
        </Dialog>
      )}
    </>
  );
}

function SeatLink({ session, seat, name }: Props) {
  const { value, problem } = useLoaded(() => backend.transfer({ ...session.asHost, seat }));
  if (!value) return <Problem message={problem} />;
  return (
    <>
      <div class="invitation">
        <img class="qr" src={value.qr} alt={say("web.invite.qr")} />
        <p>{say("friends.give_back.about", { name })}</p>
      </div>
      <ShareLink url={forOtherApps(value.url)} label={say("friends.give_back", { name })} />
    </>
  );
}
