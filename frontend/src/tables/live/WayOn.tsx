import type { Session } from "../../api/session";
import type { Sheet, TableState } from "../../api/wire";
import { leadsOn, TourOnward } from "../../tour/atTable";
import { AfterLesson } from "../../tour/lesson";
import { Button } from "../../ui/Button";
import { Problem, useAction } from "../../ui/requests";
import { say } from "../../words/voice";
import { Awaited, Challengers } from "./Awaited";
import { canSitDown, SitDown } from "./Seats";
import { TakeOver } from "./Succession";

const ONWARD = {
  lobby: "",
  playing: "web.sheet.back",
  sheet: "web.next_deal",
  over: "web.rematch",
};

interface Props {
  session: Session;
  state: TableState;
  sheet: Sheet;
  onClose: () => void;
}

/** The foot of a score sheet: the way on, or who is awaited. */
export function WayOn({ session, state, sheet, onClose }: Props) {
  const { run, busy, problem } = useAction();
  const { phase, seats, seat, lesson } = state;
  const awaited = phase !== "playing" && !lesson && <Awaited {...{ session, state }} />;
  if (seat === null) {
    return (
      <>
        {state.awaited.length > 0 && awaited}
        <SitDown session={session} state={state} />
        {!canSitDown(state) && <Button onClick={onClose}>{say("web.sheet.back")}</Button>}
      </>
    );
  }
  const waiting = awaited && session.seats.value.every((own) => seats[own].ready);
  const lost = session.line.status.value === "lost";
  return (
    <>
      <Problem message={lost ? { key: "web.offline" } : problem} />
      <TakeOver {...{ session, state }} />
      {!waiting && <Challengers {...{ session, state }} />}
      {phase === "over" && !lesson && <Button icon="home" label={say("web.home")} href="#/" />}
      {leadsOn(state) ? (
        <TourOnward state={state} />
      ) : lesson ? (
        <AfterLesson />
      ) : waiting ? (
        awaited
      ) : (
        <Button
          kind="primary"
          autofocus
          disabled={busy}
          onClick={() => run(() => session.goOn(sheet))}
        >
          {say(ONWARD[phase])}
        </Button>
      )}
    </>
  );
}
