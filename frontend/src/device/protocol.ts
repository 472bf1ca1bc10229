// What the page, its worker and its service worker say to one another.

/** Written into the page by `scopa site`. Addresses are relative to the page. */
export interface Site {
  /** Of this build. */
  version: string;
  /** Of A Scopa, such as 2.0.0. */
  release: string;
  worker: string;
  /** The reply of the use case `menu`, which Home needs before Python has started. */
  menu: string;
  /** A server on which to play with friends. */
  server: string | null;
}

export type WorkerNews =
  | { type: "progress"; share: number }
  | { type: "storage"; full: boolean }
  | { type: "crashed" }
  /** The database is out of this worker's reach for good. */
  | { type: "lost" };

/** The application in its worker. Arguments, replies and pushes are JSON. */
export interface Application {
  /** `name` names the database. */
  start(name: string, tell: (news: WorkerNews) => void): Promise<void>;
  /** Answers with `{status, body}`, as HTTP would. */
  call(useCase: string, args: string, file?: ArrayBuffer): Promise<string>;
  watch(line: number, table: string, push: (message: string) => void): void;
  /** Answers like `call`, once the table is being watched. */
  greet(line: number, hello: string): Promise<string>;
  close(line: number): void;
}

/** To the service worker: keep every file, this game's first; or replace the version in use. */
export type CacheRequest = { game: string } | "take-over";

export interface CacheNews {
  /** `kept` means that every file is there. */
  type: "filling" | "stalled" | "broken" | "full" | "kept";
  version: string;
  /** Whether all that the player's own game needs is there. */
  playable: boolean;
  /** Of those files until then, and of all the files after. */
  share: number;
}

/** From the service worker: a notice was tapped. */
export interface Opening {
  type: "open";
  path: string;
}
