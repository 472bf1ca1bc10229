import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { Board } from "../board/Board";
import { seatName } from "../board/names";
import { Slate } from "../board/Slate";
import { marksOf } from "../coach/Explanation";
import { Tools } from "../coach/Tools";
import { Replay } from "../results/ReplayScreen";
import { rulesName } from "../rules/RulesText";
import { useChatter } from "../tour/atTable";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { type Message, say } from "../words/voice";
import { hasCompany } from "./live/company";
import { ReactButton, useBubbles } from "./live/reactions";
import { useAside, useNote } from "./note";
import { Overlays, useOverlays } from "./Overlays";
import { countingOf, scoreBefore } from "./sheet/counting";
import { TakeBack } from "./TakeBack";
import { TurnPrompt } from "./TurnPrompt";
import { addressee, useDirector, useTurn } from "./turn";

/** A match in play: the board, and everything that opens over it. */
export function Game({ session }: { session: Session }) {
  const director = useDirector(session);
  // The board may be some moves behind the server.
  const state = director.shown.value;
  const live = session.state.value as TableState;
  const busy = director.busy.value;
  const scene = director.stage.scene.value;
  const { lesson, sheet, seat: viewer } = state;

  const overlays = useOverlays(state);
  const { aside, advise, tell } = useAside(session, state, busy);
  const refused = (why: Message) => tell(state.seq, why, true);
  const { myTurn, veiled, unveil, picking } = useTurn(session, director, refused);
  const note = useNote(session, state, Boolean(overlays.open), aside);
  const bubbles = { ...useChatter(state), ...useBubbles(session) };
  useTitle(myTurn ? say("web.turn.yours") : rulesName(state.rules));

  if (overlays.open === "replay") {
    const { match_number: match, deal_number: deal } = sheet ?? state;
    return <Replay table={state.id} {...{ match, deal, viewer }} onClose={overlays.close} />;
  }

  const secret = sheet && !overlays.sheetCounted && countingOf(state, sheet);
  const bar = (
    <>
      <Button icon="menu" label={say("web.menu")} onClick={() => overlays.setOpen("menu")} />
      <Slate
        people={state.seats}
        you={addressee(session)}
        score={secret ? scoreBefore(sheet) : state.view.score}
        practice={live.practice && !live.lesson}
        target={lesson ? undefined : +state.rules.options.target}
      />
      <Button icon="book" label={say("web.rules")} onClick={() => overlays.setOpen("rules")} />
    </>
  );
  const tools = viewer !== null && (
    <>
      <TakeBack session={session} tell={tell} onTaken={() => director.hurry()} />
      {!lesson && <Tools {...{ session, state, myTurn, advise }} />}
      {hasCompany(session) && <ReactButton session={session} />}
    </>
  );
  const opener = unveil && (
    <Button kind="primary" icon="eye" onClick={unveil}>
      {say("web.curtain", { name: seatName(state.seats, viewer as number) })}
    </Button>
  );
  return (
    <Board
      {...{ scene, viewer, picking, bar, note, tools, bubbles }}
      title={rulesName(state.rules)}
      people={live.seats}
      suggested={myTurn ? (aside?.move ?? lesson?.move) : null}
      marks={marksOf(aside?.hint)}
      fifteens={state.rules.options.capture !== "sum"}
      caption={director.stage.caption.value}
      onCloseNote={aside && (() => advise(null))}
      prompt={
        <TurnPrompt
          {...{ session, state, busy, myTurn }}
          turn={scene.turn}
          onSheet={overlays.showSheet}
        />
      }
      curtain={veiled && (opener ?? true)}
    >
      <Overlays {...{ session, state, overlays }} />
    </Board>
  );
}
