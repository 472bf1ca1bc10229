import { useEffect, useState } from "preact/hooks";
import type { MatchReplay } from "../api/wire";
import { Board } from "../board/Board";
import { playWords, sideNames } from "../board/names";
import { RulesText, rulesName } from "../rules/RulesText";
import { paced } from "../settings";
import { ScoreSheet, Totals } from "../tables/sheet/ScoreSheet";
import { ShuffleCheck } from "../tables/shuffle/ShuffleCheck";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { useEscape } from "../ui/layers";
import { useTitle, Waiting } from "../ui/Page";
import { Valued } from "../words/Valued";
import { say, speak } from "../words/voice";
import { frame } from "./frames";

const STEP_MS = 1600;
const QUICKEST_STEP_MS = 400;

interface Props {
  match: MatchReplay;
  /** The deal to start with, from 1. */
  deal: number;
  viewer: number | null;
  onClose: () => void;
}

/** Steps through finished deals with all hands open. */
export function Replayer(props: Props) {
  useEscape(props.onClose);
  if (!props.match.deals.length) return <Waiting problem={{ key: "web.replay.empty" }} />;
  return (
    <Valued values={props.match.rules.values}>
      <Steps {...props} />
    </Valued>
  );
}

function Steps({ match, onClose, ...props }: Props) {
  const { rules, deals } = match;
  // A record that a program saved may name nobody.
  const people = match.players.map((player, seat) => ({
    ...player,
    name: player.name || say("seat.number", { number: seat + 1 }),
  }));
  const viewer = people[props.viewer ?? 0] ? (props.viewer ?? 0) : 0;
  const [number, setNumber] = useState(Math.min(props.deal, deals.length));
  const [step, setStep] = useState(0);
  const [running, setRunning] = useState(false);
  const [showSheet, setShowSheet] = useState(false);
  const deal = deals[number - 1];
  const { sheet, plays } = deal;
  const names = sideNames(people);
  const you = people[viewer].name === say("seat.you") ? viewer : null;
  const dealing = deal.dealer === you ? "web.deal.yours" : "web.deal.theirs";
  const caption = step
    ? playWords(plays[step - 1], people, you)
    : { key: dealing, params: { number, name: people[deal.dealer].name } };

  function advance(by: number) {
    if (step + by <= plays.length) return setStep(Math.max(0, step + by));
    setRunning(false);
    setShowSheet(true);
  }
  function turnTo(wanted: number) {
    setNumber(wanted);
    setStep(0);
    setShowSheet(false);
  }
  useTitle(say("web.replay"));
  useEffect(() => announce(speak(caption)), [number, step]);
  useEffect(() => {
    const wait = Math.max(QUICKEST_STEP_MS, paced(STEP_MS));
    const timer = running ? setTimeout(() => advance(1), wait) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  useEffect(() => {
    function onKey({ key, target }: KeyboardEvent) {
      if (showSheet || target instanceof HTMLSelectElement) return;
      if (key === "ArrowLeft" || key === "ArrowRight") advance(key === "ArrowLeft" ? -1 : 1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <Board
      title={say("web.replay")}
      scene={frame(deal, step, people, viewer)}
      {...{ people, viewer, caption }}
      bar={
        <>
          <Button icon="close" label={say("web.replay.close")} onClick={onClose} />
          <Select
            bare
            label={say("web.replay.deals")}
            value={String(number)}
            options={deals.map((_, at) => [String(at + 1), say("sheet.deal", { number: at + 1 })])}
            onChange={(chosen) => turnTo(Number(chosen))}
          />
          <Button icon="sheet" label={say("sheet.title")} onClick={() => setShowSheet(true)} />
        </>
      }
      prompt={
        <>
          <Button
            icon="back"
            label={say("web.replay.back")}
            repeats
            disabled={!step}
            onClick={() => advance(-1)}
          />
          <Button
            icon={running ? "pause" : "play"}
            label={say(running ? "web.replay.pause" : "web.replay.run")}
            onClick={() => setRunning(!running)}
          />
          <Button
            kind="primary"
            icon="next"
            label={say("web.replay.next")}
            repeats
            onClick={() => advance(1)}
          />
          <p class="progress">
            <bdi>{people[viewer].name}</bdi> {`${step} / ${plays.length}`}
          </p>
        </>
      }
    >
      {showSheet && (
        <Dialog
          class="bill"
          title={say("sheet.deal", { number })}
          onClose={() => setShowSheet(false)}
          footer={
            <Button
              kind="primary"
              onClick={number < deals.length ? () => turnTo(number + 1) : onClose}
            >
              {say(number < deals.length ? "web.next_deal" : "web.replay.close")}
            </Button>
          }
        >
          <Totals names={names} sheet={sheet} target={+rules.options.target} />
          <ScoreSheet result={sheet.result} names={names} />
          <details class="fold">
            <summary>
              {rulesName(rules)}
              {match.practice && ` · ${say("take_back.practice")}`}
            </summary>
            <RulesText rules={rules} />
          </details>
          {sheet.proof && (
            <ShuffleCheck
              proof={sheet.proof}
              deck={sheet.deck}
              {...{ rules, plays }}
              players={people.length}
            />
          )}
        </Dialog>
      )}
    </Board>
  );
}
