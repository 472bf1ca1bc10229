import { useEffect } from "preact/hooks";
import type { Session } from "../../api/session";
import type { Sheet, TableState } from "../../api/wire";
import { sideNames, winnerWords } from "../../board/names";
import { ReviewButton } from "../../coach/Review";
import { absentNames, RunningCount, Uncounted } from "../../results/History";
import { RecordButton } from "../../results/RecordButton";
import { TourVerdict } from "../../tour/atTable";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { sound } from "../../ui/sound";
import { sayAloud } from "../../ui/speech";
import { say } from "../../words/voice";
import { Words } from "../../words/Words";
import { Role } from "../live/Notices";
import { WayOn } from "../live/WayOn";
import { SheetShuffle } from "../shuffle/SheetShuffle";
import { addressee } from "../turn";
import { Celebration } from "./Celebration";
import { CountUp } from "./CountUp";
import { countingOf } from "./counting";
import { MatchEnd } from "./MatchEnd";
import { OwnCount } from "./OwnCount";
import { ScoreSheet, Totals } from "./ScoreSheet";

interface Props {
  session: Session;
  state: TableState;
  sheet: Sheet;
  you: number | null;
  counted: boolean;
  onCounted: () => void;
  onReplay: () => void;
  onClose: () => void;
}

/** The score sheet at a live table, counted out first if it is to be. */
export function SheetDialog(props: Props) {
  const { session, state, sheet, onCounted: onDone, onClose } = props;
  // A sheet is about those who played the deal, whoever sits there now.
  const played = session.seats.value.filter((seat) => !state.seats[seat].newcomer);
  const you = props.you !== null && played.includes(props.you) ? props.you : null;
  const names = sideNames(state.sheet_players, you);
  const target = Number(state.rules.options.target);
  const counting = !props.counted && countingOf(state, sheet);
  if (!counting) return <WholeSheet {...props} {...{ played, you, names, target }} />;
  return (
    <Dialog
      class="bill counting-out"
      title={say("sheet.deal", { number: sheet.deal_number })}
      onClose={onClose}
      footer={<Button onClick={onDone}>{say("count.skip")}</Button>}
    >
      {counting === "by the player" ? (
        <OwnCount {...{ sheet, names, onDone }} rules={state.rules} />
      ) : (
        <CountUp {...{ sheet, names, target, onDone }} />
      )}
    </Dialog>
  );
}

function WholeSheet(props: Props & { played: number[]; names: string[]; target: number }) {
  const { session, state, sheet, played, you, names, target, onReplay, onClose } = props;
  const { sheet_players: players, lesson } = state;
  const { winner, score, match_number: match, deal_number: deal } = sheet;
  const over = winner !== null && !lesson;
  const standIns = absentNames(players.filter(({ side }) => side === winner));
  const won = !standIns && played.some((seat) => players[seat].side === winner);
  const title = lesson
    ? say("sheet.title")
    : winner === null
      ? say("sheet.deal", { number: deal })
      : standIns
        ? say("friends.bot_won", { names: standIns })
        : winnerWords(players, winner, you);
  useEffect(() => {
    if (won) sound("win");
    sayAloud(title);
    sayAloud(names.map((name, side) => `${name}: ${score[side]}`).join(", "));
  }, []);
  return (
    <Dialog
      class={`bill${won && over ? " victory" : ""}`}
      title={title}
      gist="totals"
      onClose={onClose}
      footer={<WayOn {...{ session, state, sheet, onClose }} />}
    >
      {won && over && <Celebration {...{ players, winner }} />}
      {lesson && (
        <p class="advice">
          <Words message={lesson.say} />
        </p>
      )}
      <Role {...{ session, state }} />
      <div id="totals">
        <Totals {...{ names, sheet, target }} />
      </div>
      <TourVerdict state={state} />
      {winner !== null && <Uncounted players={players} />}
      {!lesson && (over || match > 1) && <RunningCount state={state} you={addressee(session)} />}
      {over && played.length > 0 && <MatchEnd {...{ state, sheet, you }} />}
      <ScoreSheet result={sheet.result} names={names} />
      {!lesson && (
        <div class="actions">
          <Button icon="eye" onClick={onReplay}>
            {say("web.replay")}
          </Button>
          {played.length > 0 && (
            <ReviewButton
              {...{ table: state.id, match, seats: played }}
              deal={over ? undefined : deal}
            />
          )}
          {over && <RecordButton table={state.id} match={match} />}
        </div>
      )}
      <SheetShuffle {...{ state, sheet }} />
    </Dialog>
  );
}
