// Shows plays on the board one after another, where no live table directs them.

import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayInfo, ViewInfo } from "../api/wire";
import { playWords } from "../board/names";
import { inArrivalOrder, type Person, type Scene, sweepMarks } from "../board/scene";
import { paced } from "../settings";
import { gather, land } from "../tables/steps";
import { announce } from "../ui/announcer";
import { sound } from "../ui/sound";
import { type Message, speak } from "../words/voice";

const BEAT = { land: 600, show: 950, gather: 450 };

function sceneOf(view: ViewInfo, people: Person[]): Scene {
  return {
    table: inArrivalOrder(view.table, view),
    hand: view.hand,
    handSizes: view.hand_sizes,
    stock: view.stock,
    pileSizes: view.pile_sizes,
    sweepMarks: sweepMarks(view, people),
    turn: view.turn,
    dealer: view.dealer,
    last: view.plays[view.plays.length - 1],
  };
}

/** No beat is shorter than `least` milliseconds, whatever the pace. */
export function useStage(first: ViewInfo, people: Person[], you: number, least = 0) {
  const lastWords = ({ plays }: ViewInfo) =>
    plays.length ? playWords(plays[plays.length - 1], people, you) : undefined;
  const [scene, setScene] = useState(() => sceneOf(first, people));
  const [caption, setCaption] = useState<Message | undefined>(() => lastWords(first));
  const alive = useRef(true);
  useEffect(
    () => () => {
      alive.current = false;
    },
    [],
  );
  const pause = (beat: number) =>
    new Promise((resolve) => setTimeout(resolve, Math.max(least, paced(beat))));

  async function show(before: Scene, play: PlayInfo): Promise<Scene> {
    const landed = { ...land(before, play), turn: play.seat };
    const words = playWords(play, people, you);
    setScene(landed);
    setCaption(words);
    announce(speak(words));
    sound("card");
    await pause(BEAT.land);
    if (!play.taken.length) return landed;
    setScene({ ...landed, capture: "shown" });
    await pause(BEAT.show);
    const gathered = gather(landed, play, people[play.seat].side);
    setScene(gathered);
    await pause(BEAT.gather);
    return gathered;
  }

  function jump(view: ViewInfo): void {
    setScene(sceneOf(view, people));
    setCaption(lastWords(view));
  }

  /** Play out what happened between two views. */
  async function advance(from: ViewInfo, to: ViewInfo): Promise<void> {
    let current = sceneOf(from, people);
    for (const play of to.plays.slice(from.plays.length)) {
      if (alive.current) current = await show(current, play);
    }
    jump(to);
  }
  return { scene, caption, jump, advance };
}
