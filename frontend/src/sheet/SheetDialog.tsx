import { useEffect } from "preact/hooks";
import { backend } from "../api";
import type { Session } from "../api/session";
import { playNow } from "../api/tables";
import type { Sheet, TableState } from "../api/wire";
import { sideNames, winnerWords } from "../board/names";
import { ReviewButton } from "../coach/Review";
import { canSitDown, SitDown } from "../live/Seats";
import { RecordButton } from "../replay/RecordButton";
import { noteOf } from "../shuffle/notes";
import { ShuffleCheck } from "../shuffle/ShuffleCheck";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { sound } from "../ui/sound";
import { sayAloud } from "../ui/speech";
import { and, say } from "../words/voice";
import { Words } from "../words/Words";
import { ScoreSheet, Totals } from "./ScoreSheet";

interface Props {
  session: Session;
  state: TableState;
  sheet: Sheet;
  you: number | null;
  onReplay: () => void;
  onClose: () => void;
}

/** The score sheet at a live table, and the way on from it. */
export function SheetDialog(props: Props) {
  const { session, state, sheet, you, onReplay, onClose } = props;
  const { seats, lesson, tally } = state;
  const { winner, score, match_number: match, deal_number: deal } = sheet;
  const names = sideNames(seats, you);
  const target = Number(state.rules.options.target);
  const won = winner !== null && session.seats.value.some((seat) => seats[seat].side === winner);
  useEffect(() => {
    if (won) sound("win");
  }, []);
  const title = lesson
    ? say("sheet.title")
    : winner === null
      ? say("sheet.deal", { number: deal })
      : winnerWords(seats, winner, you);
  useEffect(() => {
    sayAloud(title);
    sayAloud(names.map((name, side) => `${name}: ${score[side]}`).join(", "));
  }, []);
  return (
    <Dialog
      class={`bill${won && !lesson ? " victory" : ""}`}
      title={title}
      gist="totals"
      onClose={onClose}
      footer={<WayOn {...props} />}
    >
      {lesson && (
        <p class="advice">
          <Words message={lesson.say} />
        </p>
      )}
      <div id="totals">
        <Totals {...{ names, sheet, target }} />
      </div>
      {!lesson && (winner !== null || match > 1) && (
        <p class="tally">
          {say("web.tally")}{" "}
          <b>{names.map((name, side) => `${name} ${tally[side]}`).join(" · ")}</b>
        </p>
      )}
      <ScoreSheet result={sheet.result} names={names} />
      {!lesson && (
        <div class="actions">
          <Button icon="eye" onClick={onReplay}>
            {say("web.replay")}
          </Button>
          {state.seat !== null && (
            <ReviewButton
              {...{ table: state.id, match, seats: session.seats.value }}
              deal={winner === null ? deal : undefined}
            />
          )}
          {winner !== null && <RecordButton table={state.id} match={match} />}
        </div>
      )}
      <Shuffle {...props} />
    </Dialog>
  );
}

function Shuffle({ state, sheet }: Props) {
  const { proof, deck, match_number: match, deal_number: deal } = sheet;
  // Someone who comes back late no longer has that deal's plays on the table.
  const { value: plays } = useLoaded(async () => {
    if (state.phase !== "playing") return state.view.plays;
    return (await backend.replay({ id: state.id, number: match, deal })).deals[0].plays;
  });
  if (!proof || !plays) return null;
  const note = noteOf(state.id, [match, deal]);
  return (
    <ShuffleCheck
      {...{ proof, deck, plays, note }}
      rules={state.rules}
      players={state.seats.length}
    />
  );
}

function WayOn({ session, state, sheet, onClose }: Props) {
  const { run, busy, problem } = useAction();
  const { phase, seats, seat, lesson } = state;
  const home = <Button icon="home" label={say("web.home")} href="#/" />;
  if (canSitDown(state)) return <SitDown session={session} state={state} />;
  if (seat === null) return <Button onClick={onClose}>{say("web.sheet.back")}</Button>;

  const awaited = seats.filter((one) => !one.bot && !one.ready && (phase === "over" || !one.away));
  const waiting = phase !== "playing" && session.seats.value.every((own) => seats[own].ready);
  const words = {
    lobby: "",
    playing: "web.sheet.back",
    sheet: "web.next_deal",
    over: "web.rematch",
  };
  const lost = session.line.status.value === "lost";
  return (
    <>
      <Problem message={lost ? { key: "web.offline" } : problem} />
      {phase === "over" && home}
      {waiting && !lesson ? (
        <p class="awaiting" role="status">
          {say("web.sheet.waiting", {
            names: and(awaited.map((one) => one.name ?? say("web.seat.free"))) || "…",
          })}
        </p>
      ) : (
        <Button
          kind="primary"
          autofocus
          disabled={busy}
          onClick={() => run(() => (lesson ? playNow() : session.goOn(sheet)))}
        >
          {say(lesson ? "web.lesson.play" : words[phase])}
        </Button>
      )}
    </>
  );
}
