import { useEffect } from "preact/hooks";
import type { Session } from "../../api/session";
import type { Sheet, TableState } from "../../api/wire";
import { sideNames, winnerWords } from "../../board/names";
import { ReviewButton } from "../../coach/Review";
import { absentNames, RunningCount, Uncounted } from "../../results/History";
import { RecordButton } from "../../results/RecordButton";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { sound } from "../../ui/sound";
import { sayAloud } from "../../ui/speech";
import { say } from "../../words/voice";
import { Words } from "../../words/Words";
import { Role } from "../live/Notices";
import { WayOn } from "../live/WayOn";
import { SheetShuffle } from "../shuffle/SheetShuffle";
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
  const { session, state, sheet, onReplay, onClose } = props;
  // A sheet is about those who played the deal, whoever sits there now.
  const { sheet_players: players, lesson } = state;
  const played = session.seats.value.filter((seat) => !state.seats[seat].newcomer);
  const you = props.you !== null && played.includes(props.you) ? props.you : null;
  const { winner, score, match_number: match, deal_number: deal } = sheet;
  const names = sideNames(players, you);
  const target = Number(state.rules.options.target);
  const standIns = absentNames(players.filter(({ side }) => side === winner));
  const won = !standIns && played.some((seat) => players[seat].side === winner);
  useEffect(() => {
    if (won) sound("win");
  }, []);
  const title = lesson
    ? say("sheet.title")
    : winner === null
      ? say("sheet.deal", { number: deal })
      : standIns
        ? say("friends.bot_won", { names: standIns })
        : winnerWords(players, winner, you);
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
      <Role {...{ session, state }} />
      <div id="totals">
        <Totals {...{ names, sheet, target }} />
      </div>
      {winner !== null && <Uncounted players={players} />}
      {!lesson && (winner !== null || match > 1) && <RunningCount state={state} you={props.you} />}
      <ScoreSheet result={sheet.result} names={names} />
      {!lesson && (
        <div class="actions">
          <Button icon="eye" onClick={onReplay}>
            {say("web.replay")}
          </Button>
          {played.length > 0 && (
            <ReviewButton
              {...{ table: state.id, match, seats: played }}
              deal={winner === null ? deal : undefined}
            />
          )}
          {winner !== null && <RecordButton table={state.id} match={match} />}
        </div>
      )}
      <SheetShuffle {...{ state, sheet }} />
    </Dialog>
  );
}
