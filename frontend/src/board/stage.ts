// Shows plays on the board, one beat after another.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { DeclarationInfo, PlayInfo, ViewInfo } from "../api/wire";
import { paced } from "../settings";
import { announce } from "../ui/announcer";
import { sound } from "../ui/sound";
import { type Message, speak } from "../words/voice";
import { declarationWords, playWords } from "./names";
import type { Person, Scene } from "./scene";
import { gather, land, sceneOf } from "./steps";

/** Milliseconds at the normal pace. */
export const BEAT = { lay: 550, land: 480, show: 950, own: 600, sweep: 1700, gather: 450 };
const CLEARING_MS = 1300;
const KNOCK_MS = 2400;

/** Who sits round the table now, and which of them is called "you". */
type Cast = () => { people: Person[]; you: number | null };

export class Stage {
  readonly scene;
  readonly caption = signal<Message | undefined>(undefined);
  private wake?: () => void;

  /** `tempo` turns a beat into the milliseconds that it lasts. */
  constructor(
    first: Scene,
    private readonly cast: Cast,
    private readonly tempo: (beat: number) => number,
  ) {
    this.scene = signal(first);
    this.cutTo(first);
  }

  /** Skip to a scene, with its last play as the caption. */
  cutTo(scene: Scene): void {
    this.scene.value = scene;
    this.caption.value = scene.last && this.words(scene.last);
  }

  change(changes: Partial<Scene>): void {
    this.scene.value = { ...this.scene.peek(), ...changes };
  }

  tell(message: Message): void {
    this.caption.value = message;
    announce(speak(message));
  }

  land(play: PlayInfo): void {
    this.scene.value = land(this.scene.peek(), play);
  }

  /** Show a whole play. If the viewer's own tap has landed its card, `landedAt` says when. */
  async show(play: PlayInfo, landedAt?: number): Promise<void> {
    if (!landedAt) {
      this.change({ turn: play.seat });
      this.land(play);
      sound("card");
    }
    this.tell(this.words(play));
    const spent = landedAt ? performance.now() - landedAt : 0;
    await this.pause(play.taken.length ? BEAT.land : BEAT.lay, spent);
    if (!play.taken.length) return;
    this.change({ capture: "shown", last: play });
    if (play.sweep) sound("sweep");
    await this.pause(play.sweep ? BEAT.sweep : landedAt ? BEAT.own : BEAT.show);
    this.scene.value = gather(this.scene.peek(), play, this.cast().people[play.seat].side);
    sound("gather");
    await this.pause(BEAT.gather);
  }

  /** Each hand that was dealt after so many plays is knocked for, named and turned up. */
  async declare(made: DeclarationInfo[], plays: number): Promise<void> {
    const { people, you } = this.cast();
    for (const knock of made.filter(({ play }) => play === plays)) {
      this.change({ knock, declared: [...this.scene.peek().declared, knock] });
      this.tell(declarationWords(knock, people, you));
      sound("knock");
      await this.pause(KNOCK_MS);
      this.change({ knock: undefined });
    }
  }

  /** The whole table goes to a side's pile. */
  async clearTable(side: number): Promise<void> {
    this.change({ clearing: side, turn: null });
    await this.pause(CLEARING_MS);
    const { table, pileSizes } = this.scene.peek();
    const grown = pileSizes.map((size, at) => (at === side ? size + table.length : size));
    this.change({ clearing: undefined, table: [], pileSizes: grown });
    await this.pause(BEAT.gather);
  }

  pause(beat: number, spent = 0): Promise<void> {
    const wait = this.tempo(beat) - spent;
    if (wait <= 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, wait);
    });
  }

  endPause(): void {
    this.wake?.();
  }

  private words(play: PlayInfo): Message {
    const { people, you } = this.cast();
    return playWords(play, people, you);
  }
}

/** A stage that no live table directs. No beat is shorter than `least` ms, whatever the pace. */
export function useStage(first: ViewInfo, people: Person[], you: number, least = 0) {
  const screen = useMemo(() => ({ left: false }), []);
  const stage = useMemo(() => {
    const tempo = (beat: number) => Math.max(least, paced(beat));
    return new Stage(sceneOf(first, people), () => ({ people, you }), tempo);
  }, []);
  useEffect(() => () => Object.assign(screen, { left: true }), []);

  const jump = (view: ViewInfo) => stage.cutTo(sceneOf(view, people));

  /** Play out what happened between two views. */
  async function advance(from: ViewInfo, to: ViewInfo): Promise<void> {
    stage.change(sceneOf(from, people));
    for (let at = from.plays.length; at < to.plays.length && !screen.left; at++) {
      await stage.show(to.plays[at]);
      await stage.declare(to.declarations, at + 1);
    }
    jump(to);
  }
  return { scene: stage.scene.value, caption: stage.caption.value, jump, advance };
}
