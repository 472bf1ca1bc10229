import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { Board } from "../board/Board";
import { afterPaint } from "../board/launch";
import { seatName } from "../board/names";
import { usePicking } from "../board/picking";
import { Slate } from "../board/Slate";
import { Why } from "../coach/Explanation";
import { type Advice, Tools } from "../coach/Tools";
import { useNoticeOffer } from "../notices/CallMeBack";
import { Replay } from "../results/ReplayScreen";
import { RulesDialog, rulesName } from "../rules/RulesText";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { useBack } from "../ui/layers";
import { useTitle } from "../ui/Page";
import { refusal } from "../ui/requests";
import { sound } from "../ui/sound";
import { type Message, say, speak } from "../words/voice";
import { Words } from "../words/Words";
import { Director } from "./director";
import { hasCompany, playsSlowly, waitsForUs } from "./live/company";
import { useMeanwhile } from "./live/Meanwhile";
import { departure } from "./live/Notices";
import { ReactButton, useBubbles } from "./live/reactions";
import { LastSheet } from "./sheet/LastSheet";
import { SheetDialog } from "./sheet/SheetDialog";
import { TableMenu } from "./TableMenu";
import { TakeBack } from "./TakeBack";
import { TurnPrompt } from "./TurnPrompt";

/** A match in play: the board, and everything that opens over it. */
export function Game({ session }: { session: Session }) {
  const director = useDirector(session);
  const state = director.shown.value;
  const live = session.state.value as TableState;
  const busy = director.busy.value;
  const { view, seats: people, lesson, seq } = state;
  const shared = session.seats.value.length > 1;
  const you = addressee(session);
  const connected = session.line.status.value === "open";

  const [open, setOpen] = useState<"menu" | "rules" | "replay" | "sheet">();
  const [shutSheet, setShutSheet] = useState<string>();
  const [unveiled, setUnveiled] = useState<number>();
  const [aside, setAside] = useState<Advice & { seq: number; failed?: boolean }>();
  const close = () => setOpen(undefined);
  function reopenSheet() {
    setShutSheet(undefined);
    close();
  }

  const due = !busy && view.moves.length > 0;
  const veiled = shared && !(due && unveiled === seq);
  const myTurn = due && !veiled;
  const picking = usePicking(myTurn ? view.moves : [], myTurn ? view.blocked : {}, play);
  const bubbles = useBubbles(session);

  async function play(move: string) {
    if (director.busy.peek()) return;
    director.anticipate(move);
    await afterPaint(); // The card is in the air before the request takes the phone's time.
    sound("card");
    try {
      await session.move(seq, move);
    } catch (error) {
      setAside({ seq, move: null, words: refusal(error), failed: true });
    }
    director.answered();
  }

  useEffect(() => {
    if (shared && !busy && view.turn !== null) session.lookFrom(view.turn);
  });

  useEffect(() => {
    if (connected && aside?.words.key === "web.unreachable") setAside(undefined);
  }, [connected]);
  useBack(open === "replay" ? close : undefined);

  const advice = !busy && aside?.seq === seq ? aside : undefined;
  const beginning = state.deal_number === 1 && view.plays.length < people.length;
  // What lasts is told at the start, and stays among the seats; what will pass, while it is so.
  const botNote = people.find(
    ({ note }) => note && (beginning || note.key === "bot.warming_up"),
  )?.note;
  const note = advice?.words ?? lesson?.say ?? botNote ?? departure(session);
  const meanwhile = useMeanwhile(session, state, you);
  // The last guest never sees the lobby, so the first waits offer it too.
  const offer = useNoticeOffer(
    playsSlowly(state) &&
      state.match_number === 1 &&
      state.deal_number === 1 &&
      !open &&
      !waitsForUs(session, state),
  );
  useEffect(() => {
    if (note) announce(speak(note));
  }, [advice, note?.key]);
  useEffect(() => {
    if (!myTurn) return;
    announce(speak(turnWords(state)));
    if (hasCompany(session)) sound("turn");
  }, [myTurn, seq]);
  useTitle(myTurn ? say("web.turn.yours") : rulesName(state.rules));

  const { sheet } = state;
  const sheetName = sheet ? `${sheet.match_number}/${sheet.deal_number}` : undefined;
  if (open === "replay") {
    const { match_number: match, deal_number: deal } = sheet ?? state;
    return <Replay table={state.id} {...{ match, deal }} viewer={state.seat} onClose={close} />;
  }
  return (
    <Board
      title={rulesName(state.rules)}
      scene={director.stage.scene.value}
      people={live.seats}
      viewer={state.seat}
      picking={busy ? { ...picking, tapHand: () => director.hurry() } : picking}
      suggested={myTurn ? (advice?.move ?? lesson?.move) : null}
      caption={director.stage.caption.value}
      bubbles={bubbles}
      bar={
        <>
          <Button icon="menu" label={say("web.menu")} onClick={() => setOpen("menu")} />
          <Slate
            {...{ people, you }}
            score={view.score}
            practice={live.practice}
            target={lesson ? undefined : +state.rules.options.target}
          />
          <Button icon="book" label={say("web.rules")} onClick={() => setOpen("rules")} />
        </>
      }
      note={
        note ? (
          <>
            <Why of={advice?.hint} />
            <p class={advice?.failed ? "failed" : ""}>
              {lesson && !advice && (
                <b class="step">{`${Math.min(lesson.step, lesson.steps)}/${lesson.steps}`}</b>
              )}
              <Words message={note} />
            </p>
          </>
        ) : (
          (meanwhile ?? offer)
        )
      }
      prompt={
        <TurnPrompt
          {...{ session, state, busy, myTurn }}
          turn={director.stage.scene.value.turn}
          onSheet={reopenSheet}
        />
      }
      tools={
        state.seat !== null && (
          <>
            <TakeBack
              session={session}
              tell={(seq, words, failed) => {
                director.hurry();
                setAside({ seq, move: null, words, failed });
              }}
            />
            {!lesson && (
              <Tools
                {...{ session, state, myTurn }}
                advise={(given) => setAside(given ? { ...given, seq } : undefined)}
              />
            )}
            {hasCompany(session) && <ReactButton session={session} />}
          </>
        )
      }
      curtain={
        veiled &&
        (!due || (
          <Button kind="primary" icon="eye" onClick={() => setUnveiled(seq)}>
            {say("web.curtain", { name: seatName(people, state.seat as number) })}
          </Button>
        ))
      }
    >
      {open === "menu" && (
        <TableMenu
          session={session}
          onSheet={() => (sheet ? reopenSheet() : setOpen("sheet"))}
          onReplay={() => setOpen("replay")}
          onClose={close}
        />
      )}
      {open === "sheet" && <LastSheet {...{ state, you }} onClose={close} />}
      {open === "rules" && <RulesDialog rules={state.rules} onClose={close} />}
      {sheet && !open && sheetName !== shutSheet && (
        <SheetDialog
          {...{ session, state, sheet, you }}
          onReplay={() => setOpen("replay")}
          onClose={() => setShutSheet(sheetName)}
        />
      )}
    </Board>
  );
}

/** The seat that is called "you". People who share a device are called by their names. */
function addressee(session: Session): number | null {
  return session.seats.peek().length > 1 ? null : (session.state.peek()?.seat ?? null);
}

function useDirector(session: Session): Director {
  const director = useMemo(
    () => new Director(session.state.peek() as TableState, () => addressee(session)),
    [],
  );
  useLayoutEffect(() => {
    const unsubscribe = session.state.subscribe((state) => state && director.follow(state));
    return () => {
      unsubscribe();
      director.stop();
    };
  }, []);
  return director;
}

function turnWords({ view: { hand, table } }: TableState): Message {
  const cloth = {
    key: table.length ? "web.table.holds" : "web.table.empty",
    params: { cards: table },
  };
  return { key: "web.turn.aloud", params: { table: cloth, hand } };
}
