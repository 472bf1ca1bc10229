import { useState } from "preact/hooks";
import { backend, getMenu } from "../../api";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { Portrait } from "../../art/Portrait";
import { seatName } from "../../board/names";
import { botOptions, levelKey } from "../../rules/SeatPicker";
import { change, settings } from "../../settings";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Select, Text } from "../../ui/fields";
import { Problem, useAction, useLoaded } from "../../ui/requests";
import { say, tell } from "../../words/voice";
import { isInCharge } from "./company";
import { mayStandIn, StandInButton } from "./StandIn";
import { GiveBack, TakeOver } from "./Succession";

interface Props {
  session: Session;
  state: TableState;
}

/** Who sits where. The host moves, frees and fills seats here. */
export function Seats({ session, state }: Props) {
  const { run, problem } = useAction();
  const menu = useLoaded(getMenu).value;
  const hosting = session.hosting.value;
  const { seats, phase } = state;
  const [ousting, setOusting] = useState<{ seat: number; player: string }>();
  const reset = (seat: number, player: string) =>
    backend.resetSeat({ ...session.asHost, seat, body: { player } });
  function fill(seat: number, player: string) {
    const guest =
      seats[seat].name !== null && !seats[seat].bot && !session.seats.value.includes(seat);
    if (guest) setOusting({ seat, player });
    else run(() => reset(seat, player));
  }
  const between = phase === "lobby" || phase === "over";
  const moveTo = (second: number) =>
    run(() =>
      backend.swapSeats({ ...session.asSeat, body: { first: state.seat as number, second } }),
    );
  const moveUp = (first: number) => {
    const second = (first + seats.length - 1) % seats.length;
    run(() => backend.swapSeats({ ...session.asHost, body: { first, second } }));
  };
  return (
    <>
      <TakeOver session={session} state={state} />
      <ol class="seat-list">
        {seats.map((seat, at) => {
          const name = seatName(seats, at);
          const own = session.seats.value.includes(at);
          const person = seat.name !== null && !seat.bot;
          const mayChange = person && !own ? isInCharge(session, state) : hosting;
          return (
            <li key={at} class={state.teams ? `team-${seat.side}` : ""}>
              <Portrait person={seat} among={seats} />
              <span class="who">
                <strong>
                  <bdi>{name}</bdi>
                </strong>{" "}
                <small>{about(state, at, own).join(" · ")}</small>
                {seat.note && <small>{tell(seat.note)}</small>}
              </span>
              {phase !== "lobby" && mayStandIn(session, state, at) && (
                <StandInButton session={session} seat={at} />
              )}
              {mayChange && menu && phase !== "playing" && (
                <span class="seat-change">
                  <Select
                    bare
                    label={say("web.seat.change", { number: at + 1 })}
                    value={person ? "stay" : (seat.bot ?? "human")}
                    options={[
                      ...(person ? [["stay", name] as [string, string]] : []),
                      ["human", say(seat.name === null ? "web.seat.free" : "web.seat.vacate")],
                      ...botOptions(menu, seats.slice(0, at)),
                    ]}
                    onChange={(player) => fill(at, player)}
                  />
                </span>
              )}
              {session.keys.value.host_token && person && !own && seat.away && (
                <GiveBack {...{ session, name }} seat={at} />
              )}
              {!hosting && state.seat !== null && !person && between && (
                <Button onClick={() => moveTo(at)}>{say("friends.sit_here")}</Button>
              )}
              {hosting && between && (
                <Button icon="up" label={say("web.seat.up", { name })} onClick={() => moveUp(at)} />
              )}
              {!hosting && own && between && (
                <Button onClick={() => fill(at, "human")}>{say("web.seat.leave")}</Button>
              )}
            </li>
          );
        })}
      </ol>
      {ousting && (
        <Confirm
          title={say("web.seat.vacate")}
          verb={say("seat.oust.yes")}
          action={() => reset(ousting.seat, ousting.player)}
          onClose={() => setOusting(undefined)}
        >
          {say("seat.oust", { name: seatName(seats, ousting.seat) })}
        </Confirm>
      )}
      <Problem message={problem} />
      {state.spectators > 0 && <small>{say("web.spectators", { count: state.spectators })}</small>}
    </>
  );
}

function about(state: TableState, at: number, own: boolean): string[] {
  const seat = state.seats[at];
  const words = [
    state.teams > 0 && say("web.team", { number: seat.side + 1 }),
    own && say("web.seat.here"),
    seat.is_host && !own && say("friends.host"),
    state.deputy === at && say("friends.acting_host"),
    seat.bot && say(levelKey(seat.bot)),
    seat.name !== null && seat.away && say("web.seat.away"),
    seat.stand_in && say("web.seat.stand_in"),
  ];
  return words.filter((word): word is string => Boolean(word));
}

export const canSitDown = ({ seats, seat }: TableState): boolean =>
  seat === null && seats.some((one) => one.name === null);

/** Asks a newcomer's name, while a seat is free. */
export function SitDown({ session, state }: Props) {
  const [name, setName] = useState(settings.peek().name);
  const { run, problem } = useAction();
  const menu = useLoaded(getMenu).value;
  if (!canSitDown(state)) return null;
  function sit(event: Event) {
    event.preventDefault();
    run(async () => {
      await session.sitDown(name.trim());
      change({ name: name.trim() });
    });
  }
  return (
    <form class="sit-down" onSubmit={sit}>
      <Text
        label={say("web.your_name")}
        value={name}
        longest={menu?.longest_name}
        onChange={setName}
        required
      />
      <Button kind="primary" submit>
        {say("web.sit")}
      </Button>
      <Problem message={problem} />
    </form>
  );
}
