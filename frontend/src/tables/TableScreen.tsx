import { useEffect, useMemo } from "preact/hooks";
import { backend } from "../api";
import { Failure } from "../api/failure";
import { Session } from "../api/session";
import type { Keys } from "../api/wire";
import { go } from "../router";
import { TunnelWatch } from "../tunnel/TunnelWatch";
import { DialogNews } from "../ui/Dialog";
import { Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { useWakeLock } from "../ui/wakeLock";
import { Valued } from "../words/Valued";
import { Game } from "./Game";
import { Connection } from "./live/Connection";
import { Lobby } from "./live/Lobby";
import { BehindDialog } from "./live/Notices";

/** `#/t/{id}` joins or watches a table. `#/t/{id}/claim/{token}` brings a seat to this device. */
export function TableScreen({ path: [id, action, token] }: { path: string[] }) {
  const { value: keys, problem } = useLoaded(async () => {
    if (action !== "claim") return backend.keys({ id });
    // A link works once. After that, it still leads its owner to the table.
    await backend.claim({ id, token }).catch(async (failure: Failure) => {
      if (failure.status !== 401) throw failure;
      const { seats, departure } = await backend.keys({ id });
      if (!seats.length && !departure) throw new Failure(401, { key: "friends.link_spent" });
    });
    go(`t/${id}`, { replace: true });
  });
  return keys ? <Table id={id} keys={keys} /> : <Waiting problem={problem} />;
}

function Table({ id, keys }: { id: string; keys: Keys }) {
  const session = useMemo(() => new Session(id, keys), []);
  useEffect(() => () => session.line.close(), []);
  useWakeLock();
  const state = session.state.value;
  const status = session.line.status.value;
  if (status === "missing") return <Waiting problem={{ key: "web.table.missing" }} />;
  if (!state)
    return <Waiting problem={status === "lost" ? { key: "web.unreachable" } : undefined} />;
  return (
    <Valued values={state.rules.values}>
      {state.phase === "lobby" ? (
        <Lobby session={session} state={state} />
      ) : (
        <DialogNews.Provider value={<BehindDialog session={session} />}>
          <Game session={session} />
        </DialogNews.Provider>
      )}
      <Connection session={session} />
      <TunnelWatch session={session} />
    </Valued>
  );
}
