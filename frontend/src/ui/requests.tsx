// Asking the server from a component, and showing why it refused.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { retrying } from "../../site/retry";
import { backend } from "../api";
import { Failure } from "../api/failure";
import type { Message } from "../words/voice";
import { Words } from "../words/Words";

export function refusal(error: unknown): Message {
  if (error instanceof Failure) return error.said;
  throw error;
}

const isPassing = ({ status }: Failure) => status === 0 || status === 503;

/** For an effect: ask until there is an answer, `failed` returns false, or it is cleaned up. */
export function repeat<T>(
  ask: () => Promise<T>,
  answered: (value: T) => void,
  failed: (failure: Failure) => boolean,
): () => void {
  let wanted = true;
  retrying(
    async () => {
      const value = wanted && (await ask());
      if (wanted) answered(value as T);
    },
    (error) => wanted && error instanceof Failure && failed(error),
  ).catch(refusal);
  return () => {
    wanted = false;
  };
}

/** Runs one request at a time for a button. Put its `problem` in a `Problem`. */
export function useAction() {
  const [problem, setProblem] = useState<Message>();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(undefined);
    try {
      await action();
    } catch (error) {
      setProblem(refusal(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  useEffect(() => {
    if (problem?.key !== "web.unreachable") return;
    return repeat(backend.menu, () => setProblem(undefined), isPassing);
  }, [problem]);
  return { run, busy, problem };
}

/** Fetches what a screen shows, and keeps trying while the server is out of reach. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []) {
  const [loaded, setLoaded] = useState<{ value?: T; problem?: Message }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useLayoutEffect(() => {
    return repeat(
      load,
      (value) => setLoaded({ value }),
      (error) => {
        setLoaded((before) => ({ ...before, problem: refusal(error) }));
        return isPassing(error);
      },
    );
  }, [...inputs, attempt]);
  return { ...loaded, reload };
}

export function Problem({ message }: { message?: Message }) {
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    note.current?.scrollIntoView({ block: "nearest" });
  }, [message?.key]);
  return message ? (
    <p ref={note} class="problem" role="alert">
      <Words message={message} />
    </p>
  ) : null;
}
