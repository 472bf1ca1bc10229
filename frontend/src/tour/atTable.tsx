// What the tour adds to a table: the opponent's lines, the coach's word, and the way on.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableState } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { settings } from "../settings";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { say } from "../words/voice";
import { Habit } from "./Habit";
import { VILLAGES } from "./villages";

const LINE_MS = 4500;

/** The village's opponent, if one person plays a match of the tour at this table. */
function opponentAt({ seats, seat }: TableState) {
  if (seat === null || seats.filter(({ bot }) => !bot).length > 1) return undefined;
  const at = seats.findIndex(
    ({ bot, side }) => bot?.startsWith("tour-") && side !== seats[seat].side,
  );
  return at < 0 ? undefined : { seat: at, number: Number(seats[at].bot?.split("-")[1]) };
}

const lost = (state: TableState, seat: number) => state.sheet?.winner !== state.seats[seat].side;

/** What the opponent is saying just now, by seat: a greeting, and a word after a sweep. */
export function useChatter(state: TableState): Record<number, ComponentChildren> {
  const opponent = settings.value.chatter ? opponentAt(state) : undefined;
  const { plays } = state.view;
  const [line, setLine] = useState<string>();
  const sweeps = plays.filter(({ seat, sweep }) => sweep && seat === opponent?.seat).length;
  const isStart = state.deal_number === 1 && plays.length < state.seats.length;
  const cue = opponent && (sweeps === 1 ? "sweep" : isStart && "start");
  useEffect(() => {
    if (!opponent || !cue) return setLine(undefined);
    const words = say(`tour.${opponent.number}.${cue}`);
    setLine(words);
    announce(say("web.reaction.said", { name: state.seats[opponent.seat].name, words }));
    const timer = setTimeout(() => setLine(undefined), LINE_MS);
    return () => clearTimeout(timer);
  }, [cue]);
  return opponent && line ? { [opponent.seat]: line } : {};
}

/** At a match's end: the opponent's last word, and the habit that the coach saw. */
export function TourVerdict({ state }: { state: TableState }) {
  const opponent = opponentAt(state);
  if (!opponent || state.phase !== "over") return null;
  const { number, seat } = opponent;
  return (
    <div class="tour-verdict">
      {settings.value.chatter && (
        <div class="villager">
          <Portrait person={state.seats[seat]} />
          <p class="saying">{say(`tour.${number}.${lost(state, seat) ? "loses" : "wins"}`)}</p>
        </div>
      )}
      <Habit number={number} />
    </div>
  );
}

/** Whether the player has just beaten a village's opponent, so that the road leads on. */
export function leadsOn(state: TableState): boolean {
  const opponent = opponentAt(state);
  return state.phase === "over" && opponent !== undefined && lost(state, opponent.seat);
}

export function TourOnward({ state }: { state: TableState }) {
  const number = opponentAt(state)?.number ?? 0;
  const next = VILLAGES[number];
  return (
    <Button kind="primary" icon="next" href={next ? `#/tour/${number + 1}` : "#/tour"}>
      {next ? say("tour.go", { village: next.name }) : say("tour.to_map")}
    </Button>
  );
}
