import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import { Failure } from "../api/failure";
import type { DailyDeal } from "../api/wire";
import { Board } from "../board/Board";
import { sideNames, turnWords } from "../board/names";
import { usePicking } from "../board/picking";
import { useStage } from "../board/stage";
import { patiently } from "../coach/ask";
import { Figures } from "../coach/Figures";
import { Preparing } from "../practice/Drills";
import { go } from "../router";
import { RulesDialog } from "../rules/RulesText";
import { ScoreSheet } from "../tables/sheet/ScoreSheet";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTitle } from "../ui/Page";
import { useAction, useLoaded } from "../ui/requests";
import { sound } from "../ui/sound";
import { Valued } from "../words/Valued";
import { say, speak } from "../words/voice";
import { Words } from "../words/Words";

const YOU = 0;

export const outcomeOf = ([ours, theirs]: number[]) =>
  ours > theirs ? "won" : ours < theirs ? "lost" : "drawn";

const goOn = (day: string) => patiently(() => backend.goOnWithDay({ day }));

/** One try at a day's deal. Every card is stored as it is played. */
export function DailyBoard({ day }: { day: string }) {
  const { value: first, problem } = useLoaded(() => goOn(day));
  if (!first) return <Preparing title={say("daily.title")} problem={problem} />;
  return (
    <Valued values={first.rules.values}>
      <Playing {...{ day, first }} />
    </Valued>
  );
}

function Playing({ day, first }: { day: string; first: DailyDeal }) {
  const { players: people, rules } = first;
  const [now, setNow] = useState(first);
  const [open, setOpen] = useState<"rules" | "sheet" | undefined>(
    first.result ? "sheet" : undefined,
  );
  const { run, busy, problem } = useAction();
  const stage = useStage(first.view, people, YOU);
  const { view, result, practice } = now;
  const names = sideNames(people, YOU);
  const title = say("daily.title");
  const leave = () => go("daily", { replace: true });

  async function show(from: DailyDeal, to: DailyDeal) {
    await stage.advance(from.view, to.view);
    setNow(to);
    if (!to.result) return;
    setOpen("sheet");
    if (outcomeOf(to.result.totals) === "won") sound("win");
  }
  const catchUp = async () => show(now, await goOn(day));
  async function play(move: string) {
    try {
      const played = await backend.moveInDay({ day, body: { plays: view.plays.length, move } });
      // The champion thinks while the card is in the air.
      const answer = goOn(day);
      await Promise.allSettled([answer, show(now, played)]);
      await show(played, await answer);
    } catch (error) {
      if (!(error instanceof Failure && error.said.key === "daily.moved_on")) throw error;
      await catchUp();
    }
  }
  const myTurn = !busy && view.moves.length > 0;
  const picking = usePicking(myTurn ? view : null, (move) => run(() => play(move)));
  useTitle(title);
  useEffect(() => {
    if (myTurn) announce(speak(turnWords(view)));
  }, [myTurn]);

  return (
    <Board
      {...{ title, people, picking }}
      scene={stage.scene}
      caption={stage.caption}
      viewer={YOU}
      bar={
        <>
          <Button icon="close" label={say("web.close")} onClick={leave} />
          <p class="plaque">{practice ? say("take_back.practice") : title}</p>
          <Button icon="book" label={say("web.rules")} onClick={() => setOpen("rules")} />
        </>
      }
      note={
        problem && (
          <p class="failed" role="alert">
            <Words message={problem} />
          </p>
        )
      }
      prompt={
        myTurn ? (
          <p class="yours">{say("web.turn.yours")}</p>
        ) : (
          !busy && (
            <Button kind="primary" onClick={() => (result ? setOpen("sheet") : run(catchUp))}>
              {say(result ? "sheet.title" : "review.go_on")}
            </Button>
          )
        )
      }
    >
      {open === "rules" && <RulesDialog rules={rules} onClose={() => setOpen(undefined)} />}
      {open === "sheet" && result && (
        <Dialog
          class="bill"
          title={say(`daily.${outcomeOf(result.totals)}`, { name: names[1] })}
          onClose={() => setOpen(undefined)}
          footer={
            <Button kind="primary" autofocus onClick={leave}>
              {say("daily.to_result")}
            </Button>
          }
        >
          <Figures
            of={names.map((name, side) => [name, result.totals[side]])}
            note={practice ? say("daily.practice") : undefined}
          />
          <ScoreSheet {...{ result, names }} />
        </Dialog>
      )}
    </Board>
  );
}
