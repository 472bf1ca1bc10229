import type { ReadonlySignal } from "@preact/signals";
import type { Hello, ServerMessage } from "./wire";

export type LineStatus = "opening" | "open" | "lost" | "missing";

/** A table's pushes, for as long as it is watched. */
export interface Line {
  readonly status: ReadonlySignal<LineStatus>;
  /** Say again whose view to push. The state comes in answer. */
  greet(): void;
  /** Give the connection up for dead, and try again soon. */
  drop(): void;
  close(): void;
}

/** Starts to watch a table. `greeting` says whose view to push, each time that it is needed. */
export type Watch = (
  table: string,
  greeting: () => Hello,
  receive: (message: ServerMessage) => void,
) => Line;
