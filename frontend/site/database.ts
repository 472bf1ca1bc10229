// IndexedDB as the ordered map of texts that scopa/device/database.py builds the stores on.
// Arguments and answers are JSON.

import { type IDBPDatabase, openDB } from "idb";

// A tab of an earlier release can then no longer write rows of its own format.
const FORMAT = 2;
const ROWS = "rows";

type Key = (string | number)[];
interface Change {
  /** What these keys must hold, or null for nothing. */
  expected: [Key, string | null][];
  removed: Key[];
  put: [Key, string][];
}

// An array sorts after every string and number.
const under = (prefix: Key, start = prefix) => IDBKeyRange.bound(start, [...prefix, []]);

const isFull = (error: unknown) => (error as Error).name === "QuotaExceededError";
/** What Safari throws at a worker once the process that holds its databases has ended. */
const isLost = (error: unknown) =>
  ["UnknownError", "InvalidStateError"].includes((error as Error).name);

export class Database {
  private connection?: Promise<IDBPDatabase>;

  constructor(
    private readonly name: string,
    private readonly onFull: (full: boolean) => void,
    private readonly onLost = () => {},
  ) {}

  /** Return the rows whose keys begin with a prefix, in order, from the key `start`. */
  read(query: string): Promise<string> {
    const [prefix, start]: Key[] = JSON.parse(query);
    return this.use(async (database) => {
      const [{ store }, range] = [database.transaction(ROWS), under(prefix, start)];
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return JSON.stringify(keys.map((key, at) => [key, texts[at]]));
    });
  }

  get(keys: string): Promise<string> {
    return this.use(async (database) => {
      const { store } = database.transaction(ROWS);
      return JSON.stringify(await Promise.all(JSON.parse(keys).map((key: Key) => store.get(key))));
    });
  }

  async count(prefix: string): Promise<string> {
    return `${await this.use((database) => database.count(ROWS, under(JSON.parse(prefix))))}`;
  }

  async write(change: string): Promise<string> {
    return JSON.stringify(await this.change(JSON.parse(change)));
  }

  /** Make the whole change, and answer once it is on disk; or make none of it. */
  private async change(change: Change): Promise<"stored" | "stale" | "full"> {
    try {
      const stored = await this.use((database) => commit(database, change));
      if (stored) this.onFull(false);
      return stored ? "stored" : "stale";
    } catch (error) {
      if (!isFull(error)) throw error;
      this.onFull(true);
      return "full";
    }
  }

  /** A change that is tried twice is made once, since it says what it expects. */
  private async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      return await this.attempt(work).catch((error) =>
        isFull(error) ? Promise.reject(error) : this.attempt(work),
      );
    } catch (error) {
      if (isLost(error)) this.onLost();
      throw error;
    }
  }

  private async attempt<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    this.connection ??= openDB(this.name, FORMAT, {
      upgrade: (database, from) => void (from || database.createObjectStore(ROWS)),
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    try {
      return await work(await this.connection);
    } catch (error) {
      this.disconnect(); // Safari drops the connections of a page in the background.
      throw error;
    }
  }

  private disconnect(): void {
    this.connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.connection = undefined;
  }
}

async function commit(database: IDBPDatabase, { expected, removed, put }: Change) {
  const { store, done } = database.transaction(ROWS, "readwrite", { durability: "strict" });
  const change = async () => {
    const found = await Promise.all(expected.map(([key]) => store.get(key)));
    if (expected.some(([, text], at) => text !== (found[at] ?? null))) return false;
    await Promise.all([
      ...removed.map((prefix) => store.delete(under(prefix))),
      ...put.map(([key, text]) => store.put(text, key)),
    ]);
    return true;
  };
  const [stored] = await Promise.all([change(), done]);
  return stored;
}
