import { computed, signal } from "@preact/signals";
import { contribute, noteCommitment } from "../tables/shuffle/notes";
import { backend } from ".";
import { Failure } from "./failure";
import type { Line } from "./line";
import type { Hello, Keys, Reacted, ServerMessage, Sheet, TableState } from "./wire";

/** This device at one table: its tokens, the newest state, and what it may ask for. */
export class Session {
  readonly state = signal<TableState | null>(null);
  readonly keys;
  readonly line: Line;
  /** The seats of the people who share this device. */
  readonly seats = computed(() => this.keys.value.seats.map((key) => key.seat));
  /** Whether this device has the host's powers, as the host or as their deputy. */
  readonly hosting = computed(() => this.hostToken() !== null);
  /** Whether nobody has touched the page while the table waited for it. */
  readonly idle = signal(false);
  /** What people have just said. */
  readonly said = signal<Reacted[]>([]);
  /** When the turn clock runs out, by this device's clock. */
  deadline = 0;
  onReaction?: (reacted: Reacted) => void;
  private seatToken: string | null;
  private sittingDown = false;

  constructor(
    readonly id: string,
    keys: Keys,
  ) {
    this.keys = signal(keys);
    this.seatToken = keys.seats[0]?.token ?? null;
    this.line = backend.watch(
      id,
      () => this.greeting(),
      (message) => this.receive(message),
    );
  }

  /** The token of the seat whose view is on screen; null for a spectator. */
  get token(): string | null {
    return this.seatToken;
  }

  /** The arguments of a call that is made as the seat on screen. */
  get asSeat() {
    return { id: this.id, token: this.token };
  }

  get asHost() {
    return { id: this.id, token: this.hostToken() ?? this.token };
  }

  setIdle(idle: boolean): void {
    if (idle === this.idle.peek()) return;
    this.idle.value = idle;
    this.line.greet();
  }

  /** Look at the table from another of this device's seats. */
  lookFrom(seat: number): void {
    const key = this.keys.peek().seats.find((key) => key.seat === seat);
    if (!key || key.token === this.seatToken) return;
    this.seatToken = key.token;
    this.line.greet();
  }

  async sitDown(name: string): Promise<void> {
    const state = this.state.peek() as TableState;
    const entropy = contribute(this.id, comingDeal(state), state.shuffle.next);
    this.sittingDown = true;
    try {
      const key = await backend.sitDown({ id: this.id, body: { name, entropy } });
      const others = this.keys.peek().seats.filter(({ seat }) => seat !== key.seat);
      this.hold({ ...this.keys.peek(), seats: [...others, key], departure: null });
    } catch (error) {
      this.line.greet(); // For the states that were dropped meanwhile.
      throw error;
    } finally {
      this.sittingDown = false;
    }
  }

  /** Play a move in answer to `seq`. If the game has moved on, catch up and say nothing. */
  async move(seq: number, move: string): Promise<void> {
    const { token } = this;
    try {
      const state = await backend.move({ ...this.asSeat, body: { seq, move } });
      if (token === this.token) this.receive(state);
    } catch (error) {
      const { status } = error as Failure;
      if (status === 0) this.line.drop();
      else this.line.greet();
      if (status !== 409) throw error;
    }
  }

  async takeOver(): Promise<void> {
    const { host_token } = await backend.takeOver(this.asSeat);
    this.hold({ ...this.keys.peek(), host_token });
  }

  async takeBack(): Promise<void> {
    const { seq } = this.state.peek() as TableState;
    this.receive(await backend.takeBack({ ...this.asSeat, body: { seq } }));
  }

  /** Say, for everyone on this device, that a sheet has been read. */
  async goOn({ match_number, deal_number }: Sheet): Promise<void> {
    const state = this.state.peek() as TableState;
    const entropy =
      state.phase === "playing" ? "" : contribute(this.id, comingDeal(state), state.shuffle.next);
    for (const { token } of this.keys.peek().seats) {
      const body = { match_number, deal_number, entropy };
      const next = await backend.goOn({ id: this.id, body, token });
      if (token === this.token) this.receive(next);
    }
  }

  private hostToken(): string | null {
    const { host_token, seats } = this.keys.value;
    return host_token ?? seats.find(({ seat }) => seat === this.state.value?.deputy)?.token ?? null;
  }

  private greeting(): Hello {
    const { host_token, seats } = this.keys.peek();
    const tokens = [...seats.map((key) => key.token), ...(host_token ? [host_token] : [])];
    const also = tokens.filter((token) => token !== this.token);
    return { type: "hello", token: this.token, also, idle: this.idle.peek() };
  }

  private receive(message: ServerMessage): void {
    if (message.type === "reaction") this.onReaction?.(message);
    if (message.type === "error") this.refreshKeys();
    if (message.type !== "state") return;
    // A spectator's view is not ours to show: either our hello is on its way, or the seat is gone.
    if (message.seat === null && (this.sittingDown || this.token)) {
      if (!this.sittingDown) this.refreshKeys();
      return;
    }
    const before = this.state.peek();
    if (before && message.revision < before.revision) return;
    if (message.phase === "playing" && message.shuffle.current) {
      noteCommitment(this.id, [message.match_number, message.deal_number], message.shuffle.current);
    }
    this.deadline = Date.now() + (message.clock_ms ?? 0);
    this.state.value = message;
    // Seats get swapped, freed and moved to other devices.
    const expected = this.keys.peek().seats.find((key) => key.token === this.token)?.seat ?? null;
    const names = (state: TableState) =>
      JSON.stringify(state.seats.map((seat) => [seat.name, seat.is_host]));
    if (message.seat !== expected || (before && names(before) !== names(message))) {
      this.refreshKeys();
    }
  }

  private async refreshKeys(): Promise<void> {
    const before = this.keys.peek();
    try {
      const keys = await backend.keys({ id: this.id });
      const changed = JSON.stringify(keys) !== JSON.stringify(before);
      if (changed && before === this.keys.peek()) this.hold(keys);
    } catch (error) {
      if (!(error instanceof Failure)) throw error; // The next state asks again.
    }
  }

  private hold(keys: Keys): void {
    if (!keys.seats.some((key) => key.token === this.token)) {
      this.seatToken = keys.seats[0]?.token ?? null;
    }
    this.keys.value = keys;
    this.line.greet();
  }
}

function comingDeal({ phase, match_number, deal_number }: TableState): [number, number] {
  return phase === "over" ? [match_number + 1, 1] : [match_number, deal_number + 1];
}
