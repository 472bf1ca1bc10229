// The server tells how things stand; the director shows how they got there, one move at a time.

import { batch, signal } from "@preact/signals";
import type { PlayInfo, TableState } from "../api/wire";
import { playWords, seatName, sideNames } from "../board/names";
import { parseMove, type Scene } from "../board/scene";
import { paced, settings } from "../settings";
import { announce } from "../ui/announcer";
import { sound } from "../ui/sound";
import { allSaid } from "../ui/speech";
import { type Message, speak } from "../words/voice";
import { dealRound, gather, land, openingScene, restingScene } from "./steps";

/** Milliseconds at the normal pace. */
const BEAT = { think: 450, lay: 550, land: 480, show: 950, own: 600, sweep: 1700, gather: 450 };
const DEAL_MS = 700;
const LEFTOVERS_MS = 1300;

const dealOf = (state: TableState) => `${state.match_number}/${state.deal_number}`;

export class Director {
  readonly scene;
  readonly caption = signal<Message | undefined>(undefined);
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
  private wake?: () => void;
  /** The viewer's card, already landed, while the server's answer is awaited. */
  private early?: string;
  private tappedAt = 0;

  constructor(
    first: TableState,
    private readonly you: () => number | null,
  ) {
    this.target = first;
    this.shown = signal(first);
    this.scene = signal<Scene>(restingScene(first));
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
  anticipate(move: string): void {
    const play = { ...parseMove(move), seat: this.target.seat as number, sweep: false };
    this.early = play.card;
    this.tappedAt = performance.now();
    this.busy.value = true;
    this.scene.value = land(this.scene.peek(), play);
  }

  /** The server has answered. If it did not take the move, the card goes back. */
  answered(): void {
    if (!this.early || this.running) return;
    this.jump();
    this.run();
  }

  hurry(): void {
    this.hurried = this.running;
    this.wake?.();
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
      this.scene.value = restingScene(this.target);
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
    const { view, seats, phase } = this.target;
    this.deal = dealOf(this.target);
    this.played = view.plays.length;
    this.ended = phase !== "playing";
    this.early = undefined;
    this.scene.value = restingScene(this.target);
    const last = view.plays[this.played - 1];
    this.caption.value = last && playWords(last, seats, this.you());
  }

  private async open(): Promise<void> {
    const state = this.target;
    const { opening: cards, opening_sweeps: count, dealer } = state.view;
    const name = seatName(state.seats, dealer as number);
    this.deal = dealOf(state);
    this.played = 0;
    this.ended = false;
    this.early = undefined;
    this.shown.value = { ...state, sheet: null, phase: "playing" };
    this.scene.value = openingScene(state);
    const key = dealer === this.you() ? "web.deal.yours" : "web.deal.theirs";
    this.tell({ key, params: { name, number: state.deal_number } });
    if (cards.length) announce(speak({ key: "web.table.holds", params: { cards } }));
    sound("gather");
    await this.pause(DEAL_MS);
    if (!count) return;
    this.tell({ key: "play.opening", params: { cards, count, name } });
    await this.clearTable(state.seats[dealer as number].side);
  }

  private async show(play: PlayInfo): Promise<void> {
    const { early, target } = this;
    if (early && early !== play.card) return this.jump();
    this.early = undefined;
    this.played++;
    if (!early) {
      this.stage({ turn: play.seat });
      await this.listen();
      await this.pause(BEAT.think);
      this.scene.value = land(this.scene.peek(), play);
      sound("card");
    }
    this.tell(playWords(play, target.seats, this.you()));
    const spent = early ? performance.now() - this.tappedAt : 0;
    await this.pause(play.taken.length ? BEAT.land : BEAT.lay, spent);
    if (play.taken.length) {
      this.stage({ capture: "shown", last: play });
      if (play.sweep) sound("sweep");
      await this.pause(play.sweep ? BEAT.sweep : early ? BEAT.own : BEAT.show);
      this.scene.value = gather(this.scene.peek(), play, target.seats[play.seat].side);
      sound("gather");
      await this.pause(BEAT.gather);
    }
    const { handSizes, stock } = this.scene.peek();
    if (stock && !handSizes.some(Boolean) && dealOf(this.target) === this.deal) {
      this.scene.value = dealRound(this.scene.peek(), this.target, this.played);
      sound("gather");
      await this.pause(DEAL_MS);
    }
  }

  private async end(): Promise<void> {
    this.ended = true;
    const { sheet, seats } = this.target;
    const side = sheet?.result.last_capturer ?? null;
    const cards = sheet?.result.leftovers ?? [];
    if (side === null || !cards.length) return this.pause(BEAT.gather);
    await this.pause(BEAT.lay);
    const params = { cards, count: cards.length, name: sideNames(seats, this.you())[side] };
    announce(speak({ key: "sheet.leftovers", params }));
    this.caption.value = { key: "web.leftovers", params };
    await this.clearTable(side);
  }

  private async clearTable(side: number): Promise<void> {
    this.stage({ clearing: side, turn: null });
    await this.pause(LEFTOVERS_MS);
    const { table, pileSizes } = this.scene.peek();
    const grown = pileSizes.map((size, at) => (at === side ? size + table.length : size));
    this.stage({ clearing: undefined, table: [], pileSizes: grown });
    await this.pause(BEAT.gather);
  }

  private stage(changes: Partial<Scene>): void {
    this.scene.value = { ...this.scene.peek(), ...changes };
  }

  private tell(message: Message): void {
    this.caption.value = message;
    announce(speak(message));
  }

  /** Wait for the voice, so that a move is not shown while the one before is being said. */
  private async listen(): Promise<void> {
    if (settings.peek().aloud && !this.hurried) await allSaid();
  }

  private pause(milliseconds: number, spent = 0): Promise<void> {
    const { view, seats } = this.target;
    const lagging = this.hurried || view.plays.length - this.played > seats.length;
    const wait = paced(milliseconds) * (lagging ? 0.3 : 1) - spent;
    if (wait <= 0 || document.hidden) return Promise.resolve();
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, wait);
    });
  }
}
