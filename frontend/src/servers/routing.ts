// The installed app's backend: each call goes to the device, or to the server where its table is.

import { signal } from "@preact/signals";
import { ownOrigin, placeAtOwnServer, serverOf } from "../api/addresses";
import { type Backend, type Calls, ROUTES } from "../api/backend";
import type { Failure } from "../api/failure";
import { inView, isKnown, ownServer, serverAt } from "../api/servers";
import { python } from "../device/application";
import { listEverywhere, unlist, withoutCopies, withServers } from "./listed";
import { forgetSeen, keysOrSeen, showingSeen } from "./seen";

type Name = keyof Calls;
interface Arguments {
  id?: string;
  body?: { table?: unknown };
}

/** How long a list waits for its servers before it shows what they last said. */
const LIST_PATIENCE_MS = 1000;
const AT_OWN_SERVER: Name[] = ["pushKey", "subscribe", "unsubscribe"];

/** Goes up when a match ends or is taken off the list, which copies should hear of. */
export const news = signal(0);

const call = (backend: Backend, name: Name, args?: Arguments) =>
  (backend[name] as (args?: Arguments) => Promise<unknown>)(args);

export function routed(device: Backend): Backend {
  async function send(name: Name, args?: Arguments): Promise<unknown> {
    if (AT_OWN_SERVER.includes(name)) return call(await ownServer(), name, args);
    const table = args?.body?.table;
    const origin = serverOf(typeof table === "string" ? table : (args?.id ?? ""));
    const here = () => call(device, name, args);
    if (!origin) return here();
    const there = () => call(serverAt(origin), name, args);
    const readsMatch = typeof table === "string" || name === "replay" || name === "download";
    return inView(readsMatch ? () => wherePlayed(here, there) : there);
  }

  const calls = Object.fromEntries(
    Object.keys(ROUTES).map((name) => [name, (args?: Arguments) => send(name as Name, args)]),
  ) as unknown as Calls;

  /** A notice may name a table that another of the player's devices has opened. */
  async function keys({ id }: { id: string }) {
    try {
      return await keysOrSeen(id, () => calls.keys({ id }));
    } catch (error) {
      const own = ownOrigin.peek();
      if ((error as Failure).status !== 404 || serverOf(id) || !own || !isKnown(own)) throw error;
      const found = await serverAt(own)
        .keys({ id })
        .catch(() => Promise.reject(error));
      placeAtOwnServer(id);
      return found;
    }
  }

  async function listMatches(args?: Parameters<Calls["listMatches"]>[0]) {
    if (args?.before) return withoutCopies(await device.listMatches(args));
    const listed = listEverywhere();
    const patience = new Promise((resolve) => setTimeout(resolve, LIST_PATIENCE_MS));
    const [lines] = await Promise.all([device.listMatches(args), Promise.race([listed, patience])]);
    return withServers(lines);
  }

  async function hideTable({ id }: { id: string }) {
    const origin = serverOf(id);
    forgetSeen(id);
    if (!origin) return device.hideTable({ id });
    // A server that has gone for good must not keep its tables on Home.
    await serverAt(origin)
      .hideTable({ id })
      .catch(() => "it lists the table again when it is back");
    unlist(origin, id);
    news.value++;
  }

  const watch = showingSeen((id, greeting, receive) => {
    const origin = serverOf(id);
    return (origin ? serverAt(origin) : device).watch(id, greeting, (message) => {
      if (message.type === "state" && message.phase === "over") news.value++;
      receive(message);
    });
  });
  return { ...calls, keys, listMatches, hideTable, watch };
}

/** A finished match has come to the device, where its review then counts. Others are at a server. */
function wherePlayed<T>(here: () => Promise<T>, there: () => Promise<T>): Promise<T> {
  const isAbsent = (failure: Failure) => failure.status === 404;
  if (python.peek() === "running") {
    return here().catch((failure) => (isAbsent(failure) ? there() : Promise.reject(failure)));
  }
  return there().catch((first) =>
    here().catch((failure) => Promise.reject(isAbsent(failure) ? first : failure)),
  );
}
