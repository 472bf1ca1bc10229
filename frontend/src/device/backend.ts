// The backend on a device: calls and pushes are messages to and from the worker.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { type Backend, type Calls, ROUTES } from "../api/backend";
import { Failure, wordable } from "../api/failure";
import type { LineStatus, Watch } from "../api/line";
import type { ServerMessage } from "../api/wire";
import { startApplication, type Use } from "./application";
import { noteMatches } from "./knownMatches";
import type { Site } from "./protocol";

/** `quietly` is for what the page does by itself, which outlasts a screen and keeps nobody waiting. */
export function deviceBackend(site: Site): Backend & { quietly: Calls } {
  const use = startApplication(site);
  const callsThrough = (use: Use) =>
    Object.fromEntries(
      Object.keys(ROUTES).map((name) => [name, (args = {}) => call(use, name, args)]),
    ) as unknown as Calls;
  const calls = callsThrough(use);
  const listMatches: Calls["listMatches"] = (args) =>
    args?.before ? calls.listMatches(args) : calls.listMatches(args).then(noteMatches);
  return {
    ...calls,
    listMatches,
    menu: () => fetch(site.menu).then((reply) => reply.json(), calls.menu),
    watch: watcher(use, () => listMatches({ limit: 20 }).catch(() => {})),
    quietly: callsThrough((work) => use(work)),
  };
}

async function call(use: Use, name: string, args: { body?: unknown }) {
  const operation = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const file = args.body instanceof Blob ? await args.body.arrayBuffer() : undefined;
  const text = JSON.stringify(file ? { ...args, body: undefined } : args);
  // A card that was played stays played. Any other tap is forgotten with its screen.
  const { method } = ROUTES[name as keyof Calls];
  const forScreen = name !== "move" && (method === "GET" || method === "POST");
  return replyOf(await use((application) => application.call(operation, text, file), forScreen));
}

function replyOf(answer: string) {
  const { status, body } = JSON.parse(answer);
  if (status >= 400) throw new Failure(status, wordable(body.error));
  return body ?? undefined;
}

/** `onPhase` is called when a table's line in the list of matches may have changed. */
function watcher(use: Use, onPhase: () => void): Watch {
  let lines = 0;
  return (table, greeting, receive) => {
    const line = ++lines;
    const status = signal<LineStatus>("opening");
    let [open, phase] = [true, ""];

    function push(text: string): void {
      const message: ServerMessage = JSON.parse(text);
      if (!open) return;
      if (message.type === "state") {
        status.value = "open";
        if (message.phase !== phase) onPhase();
        phase = message.phase;
      }
      receive(message);
    }

    function greet(): void {
      use((application) => application.greet(line, JSON.stringify(greeting())))
        .then(replyOf)
        .catch((error) => {
          status.value = error.status === 404 ? "missing" : "lost";
        });
    }

    function close(): void {
      open = false;
      use((application) => application.close(line)).catch(() => {});
    }

    use((application) => application.watch(line, table, proxy(push))).catch(() => {});
    greet();
    return { status, greet, drop: greet, close };
  };
}
