import { signal } from "@preact/signals";
import { backoff } from "../../site/retry";
import type { Line, LineStatus } from "./line";
import { Polling } from "./polling";
import type { Hello, Poll, Polled, ServerMessage } from "./wire";

const PING_MS = 5000;
const PATIENCE_MS = 6000;
/** Between tries, once polling has shown that only the socket is blocked. */
const BLOCKED_MS = 30_000;
/** `WebSocket.OPEN`, which is out of reach where a blocker has taken the constructor. */
const OPEN = 1;
const NO_SUCH_TABLE = 4404;

/** A table's socket. It notices when it has died silently, and polls until it is open again. */
export class Socket implements Line {
  readonly status = signal<LineStatus>("opening");
  private socket?: WebSocket;
  private failures = 0;
  private deadline?: number;
  private retry?: number;
  private readonly heartbeat = setInterval(() => this.ping(), PING_MS);
  private readonly listening = new AbortController();
  private readonly polling: Polling;

  constructor(
    private readonly url: string,
    private readonly greeting: () => Hello,
    private readonly receive: (message: ServerMessage) => void,
    poll: (body: Poll) => Promise<Polled>,
  ) {
    const ask = (since?: number) => poll({ hello: greeting(), since });
    this.polling = new Polling(ask, receive, (status) => this.report(status));
    const { signal } = this.listening;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.drop(), { signal });
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    this.open();
  }

  greet(): void {
    if (this.socket?.readyState === OPEN) {
      this.socket.send(JSON.stringify(this.greeting()));
    }
    this.polling.now();
  }

  drop(): void {
    if (this.listening.signal.aborted) return;
    this.hangUp();
    if (this.status.peek() === "open" && !this.polling.works) this.report("lost");
    this.polling.start();
    const wait = backoff(this.failures++, this.polling.works ? BLOCKED_MS : undefined);
    this.retry = setTimeout(() => this.open(), wait);
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.heartbeat);
    this.polling.stop();
    this.hangUp();
  }

  private report(status: LineStatus): void {
    this.status.value = status;
    if (status === "missing") this.close();
  }

  private open(): void {
    this.hangUp();
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      this.drop(); // Some blockers take the constructor away, or make it throw.
      return;
    }
    const { socket } = this;
    this.expectAnswer();
    socket.onopen = () => this.greet();
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.stopExpecting();
      if (message.type === "state") {
        this.failures = 0;
        this.polling.stop();
        this.report("open");
      }
      this.receive(message);
    };
    socket.onclose = ({ code }) => (code === NO_SUCH_TABLE ? this.report("missing") : this.drop());
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.stopExpecting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private wake(): void {
    if (document.hidden) return;
    this.polling.now();
    if (this.socket) this.ping();
    else this.open();
  }

  private ping(): void {
    if (this.socket?.readyState !== OPEN) return;
    this.socket.send(JSON.stringify({ type: "ping" }));
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.deadline ??= setTimeout(() => this.drop(), PATIENCE_MS);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
