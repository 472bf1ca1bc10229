import { signal } from "@preact/signals";
import type { Line, LineStatus } from "./line";
import type { Hello, ServerMessage } from "./wire";

const PING_MS = 5000;
const PATIENCE_MS = 6000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const NO_SUCH_TABLE = 4404;

/** A table's socket, which notices when it has died silently and opens itself again. */
export class Socket implements Line {
  readonly status = signal<LineStatus>("opening");
  private socket?: WebSocket;
  private failures = 0;
  private deadline?: number;
  private retry?: number;
  private readonly heartbeat = setInterval(() => this.ping(), PING_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly path: string,
    private readonly greeting: () => Hello,
    private readonly receive: (message: ServerMessage) => void,
  ) {
    const { signal } = this.listening;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.drop(), { signal });
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    this.open();
  }

  greet(): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(this.greeting()));
    }
  }

  drop(): void {
    if (this.listening.signal.aborted) return;
    this.hangUp();
    this.status.value = "lost";
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.retry = setTimeout(() => this.open(), wait * (0.75 + Math.random() / 2));
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  private open(): void {
    this.hangUp();
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(origin + this.path);
    this.socket = socket;
    this.expectAnswer();
    socket.onopen = () => this.greet();
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.stopExpecting();
      if (message.type === "state") {
        this.failures = 0;
        this.status.value = "open";
      }
      this.receive(message);
    };
    socket.onclose = (event) => {
      if (event.code !== NO_SUCH_TABLE) return this.drop();
      this.close();
      this.status.value = "missing";
    };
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
    if (this.socket) this.ping();
    else this.open();
  }

  private ping(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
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
