import type { Failure } from "./failure";
import type { LineStatus } from "./line";
import type { Polled, ServerMessage } from "./wire";

const POLL_MS = 1000;

/** Asks again and again for what a socket would push, while no socket gets through. */
export class Polling {
  /** Whether the last question was answered. */
  works = false;
  private running = false;
  /** Counts restarts, so that the answer to an outdated question is dropped. */
  private round = 0;
  private since?: number;
  private timer?: number;

  constructor(
    private readonly ask: (since?: number) => Promise<Polled>,
    private readonly receive: (message: ServerMessage) => void,
    private readonly report: (status: LineStatus) => void,
  ) {}

  start(): void {
    if (this.running) return;
    this.running = true;
    this.now();
  }

  stop(): void {
    this.running = this.works = false;
    this.since = undefined;
    this.round++;
    clearTimeout(this.timer);
  }

  /** Ask at once, if polling. */
  async now(): Promise<void> {
    if (!this.running) return;
    clearTimeout(this.timer);
    const round = ++this.round;
    const answer = await this.ask(this.since).catch((failure: Failure) => failure);
    if (round !== this.round) return;
    this.timer = setTimeout(() => this.now(), POLL_MS);
    this.works = "state" in answer;
    if (!("state" in answer)) return this.report(answer.status === 404 ? "missing" : "lost");
    this.since = answer.time;
    this.report("open");
    for (const message of [answer.state, ...answer.reactions]) this.receive(message);
  }
}
