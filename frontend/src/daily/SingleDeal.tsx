import { useEffect, useState } from "preact/hooks";
import { Failure } from "../api/failure";
import type { DailyDeal, DailyMove, ResultInfo, RulesInfo } from "../api/wire";
import { Board } from "../board/Board";
import { sideNames, turnWords } from "../board/names";
import { usePicking } from "../board/picking";
import { useStage } from "../board/stage";
import { patiently } from "../coach/ask";
import { Figures } from "../coach/Figures";
import { Preparing } from "../practice/Drills";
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

/** How a deal ended for the side that the totals begin with. */
export function outcomeOf([ours, ...theirs]: number[], { options }: RulesInfo) {
  const lead = options.misere ? Math.min(...theirs) - ours : ours - Math.max(...theirs);
  return lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
}

interface Props {
  title: string;
  /** Gives the deal as it stands, once the opponents have played. */
  goOn: () => Promise<DailyDeal>;
  move: (body: DailyMove) => Promise<DailyDeal>;
  /** The words on the way out of its score sheet. */
  onward: string;
  leave: () => void;
}

/** One try at a single deal, with no hints. Every card is stored as it is played. */
export function SingleDeal(props: Props) {
  const goOn = () => patiently(props.goOn);
  const { value: first, problem } = useLoaded(goOn);
  if (!first) return <Preparing title={props.title} problem={problem} />;
  return (
    <Valued values={first.rules.values}>
      <Playing {...props} {...{ goOn, first }} />
    </Valued>
  );
}

function Playing({ title, goOn, onward, leave, first, ...props }: Props & { first: DailyDeal }) {
  const { players: people, rules, seat } = first;
  const { side } = people[seat];
  const outcome = ({ totals }: ResultInfo) =>
    outcomeOf([totals[side], ...totals.filter((_, at) => at !== side)], rules);
  const [now, setNow] = useState(first);
  const [open, setOpen] = useState<"rules" | "sheet" | undefined>(
    first.result ? "sheet" : undefined,
  );
  const { run, busy, problem } = useAction();
  const stage = useStage(first.view, people, seat);
  const { view, result, practice } = now;
  const names = sideNames(people, seat);

  async function show(from: DailyDeal, to: DailyDeal) {
    await stage.advance(from.view, to.view);
    setNow(to);
    if (!to.result) return;
    setOpen("sheet");
    if (outcome(to.result) === "won") sound("win");
  }
  const catchUp = async () => show(now, await goOn());
  async function play(move: string) {
    try {
      const played = await props.move({ plays: view.plays.length, move });
      // The opponent thinks while the card is in the air.
      const answer = goOn();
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
      viewer={seat}
      fifteens={rules.options.capture !== "sum"}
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
          title={say(`daily.${outcome(result)}`, { name: people[(seat + 1) % people.length].name })}
          onClose={() => setOpen(undefined)}
          footer={
            <Button kind="primary" autofocus onClick={leave}>
              {onward}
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
