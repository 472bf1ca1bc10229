// The server tells how things stand; the director shows how they got there, one move at a time.

import { batch, signal } from "@preact/signals";
import type { PlayInfo, TableState } from "../api/wire";
import { seatName, sideNames } from "../board/names";
import type { Choice } from "../board/scene";
import { BEAT, Stage } from "../board/stage";
import { paced, settings } from "../settings";
import { announce } from "../ui/announcer";
import { sound } from "../ui/sound";
import { allSaid } from "../ui/speech";
import { speak } from "../words/voice";
import { dealRound, openingScene, restingScene } from "./scenes";

const THINK_MS = 450;
const DEAL_MS = 700;
/** The share of its time that a beat keeps when the player is impatient, or the board lags. */
const HASTE = 0.3;

const dealOf = (state: TableState) => `${state.match_number}/${state.deal_number}`;

export class Director {
  readonly stage: Stage;
  /** The newest state that has been shown in full. */
  readonly shown;
  readonly busy = signal(false);
  private target: TableState;
  /** How many of the deal's plays are on the board. */
  private played = 0;
  private deal = "";
  private ended = false;
  private running = false;
  private hurried = false;
  private stopped = false;
  /** The viewer's card, already landed, while the server's answer is awaited. */
  private early?: { card: string; at: number };

  constructor(
    first: TableState,
    private readonly you: () => number | null,
  ) {
    this.target = first;
    this.shown = signal(first);
    const cast = () => ({ people: this.target.seats, you: you() });
    this.stage = new Stage(restingScene(first), cast, (beat) => this.tempo(beat));
    const { view, seat, lesson } = first;
    const justDealt = !lesson && seat !== null && !view.plays.some((play) => play.seat === seat);
    if (!justDealt) this.jump();
    this.run();
  }

  follow(state: TableState): void {
    this.target = state;
    if (!this.running) this.run();
  }

  /** Land the viewer's card at once, without waiting for the server. */
  anticipate({ card, taken }: Choice): void {
    const play = { card, taken, seat: this.target.seat as number, sweep: false };
    this.early = { card, at: performance.now() };
    this.busy.value = true;
    this.stage.land(play);
  }

  /** The server has answered. If it did not take the move, the card goes back. */
  answered(): void {
    if (!this.early || this.running) return;
    this.jump();
    this.run();
  }

  hurry(): void {
    this.hurried = this.running;
    this.stage.endPause();
  }

  stop(): void {
    this.stopped = true;
  }

  private async run(): Promise<void> {
    this.running = true;
    for (let next = this.next(); next && !this.stopped; next = this.next()) {
      this.busy.value = true;
      await next();
    }
    this.running = this.hurried = false;
    if (this.early) return;
    batch(() => {
      this.stage.scene.value = restingScene(this.target);
      this.shown.value = this.target;
      this.busy.value = false;
    });
  }

  private next(): (() => Promise<void> | void) | undefined {
    const { view, seats, phase } = this.target;
    if (dealOf(this.target) !== this.deal) return () => this.open();
    const behind = view.plays.length - this.played;
    if (behind < 0 || behind > 2 * seats.length + 1) return () => this.jump();
    if (behind) return () => this.show(view.plays[this.played]);
    if (phase !== "playing" && !this.ended) return () => this.end();
  }

  /** Skip to how things stand. */
  private jump(): void {
    const { view, phase } = this.target;
    this.deal = dealOf(this.target);
    this.played = view.plays.length;
    this.ended = phase !== "playing";
    this.early = undefined;
    this.stage.cutTo(restingScene(this.target));
  }

  private async open(): Promise<void> {
    const { stage, target: state } = this;
    const { opening: cards, opening_sweeps: count, dealer } = state.view;
    const name = seatName(state.seats, dealer as number);
    this.deal = dealOf(state);
    this.played = 0;
    this.ended = false;
    this.early = undefined;
    this.shown.value = { ...state, sheet: null, phase: "playing" };
    stage.cutTo(openingScene(state));
    const key = dealer === this.you() ? "web.deal.yours" : "web.deal.theirs";
    const first = { key, params: { name, number: state.deal_number } };
    const second = { key: "rules.spare_cards.here", params: { count: cards.length } };
    const hasSpare = cards.length > +state.rules.options.table_size;
    stage.tell(hasSpare ? { key: "why.both", params: { first, second } } : first);
    if (cards.length) announce(speak({ key: "web.table.holds", params: { cards } }));
    sound("gather");
    await stage.pause(DEAL_MS);
    if (count) {
      stage.tell({ key: "play.opening", params: { cards, count, name } });
      await stage.clearTable(state.seats[dealer as number].side);
    }
    await stage.declare(state.view.declarations, 0);
  }

  private async show(play: PlayInfo): Promise<void> {
    const { stage, early } = this;
    if (early && early.card !== play.card) return this.jump();
    this.early = undefined;
    this.played++;
    if (!early) {
      stage.change({ turn: play.seat });
      // A move is not shown while the one before is being said.
      if (settings.peek().aloud && !this.hurried) await allSaid();
      await stage.pause(THINK_MS);
    }
    await stage.show(play, early?.at);
    const { handSizes, stock } = stage.scene.peek();
    if (stock && !handSizes.some(Boolean) && dealOf(this.target) === this.deal) {
      stage.change(dealRound(this.target, this.played));
      sound("gather");
      await stage.pause(DEAL_MS);
      await stage.declare(this.target.view.declarations, this.played);
    }
  }

  private async end(): Promise<void> {
    this.ended = true;
    const { stage } = this;
    const { sheet, seats } = this.target;
    const side = sheet?.result.last_capturer ?? null;
    const cards = sheet?.result.leftovers ?? [];
    if (side === null || !cards.length) return stage.pause(BEAT.gather);
    await stage.pause(BEAT.lay);
    const params = { cards, count: cards.length, name: sideNames(seats, this.you())[side] };
    announce(speak({ key: "sheet.leftovers", params }));
    stage.caption.value = { key: "web.leftovers", params };
    await stage.clearTable(side);
  }

  private tempo(beat: number): number {
    const { view, seats } = this.target;
    const lagging = view.plays.length - this.played > seats.length;
    return document.hidden ? 0 : paced(beat) * (this.hurried || lagging ? HASTE : 1);
  }
}
