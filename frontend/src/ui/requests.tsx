// Asking the server from a component, and showing why it refused.

import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../api";
import { Failure } from "../api/failure";
import type { Message } from "../words/voice";
import { Words } from "../words/Words";

const RETRY_MS = 2000;

export function refusal(error: unknown): Message {
  if (error instanceof Failure) return error.said;
  throw error;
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
    const timer = setInterval(
      () => backend.menu().then(() => setProblem(undefined), refusal),
      RETRY_MS,
    );
    return () => clearInterval(timer);
  }, [problem]);
  return { run, busy, problem };
}

/** Fetches what a screen shows, and keeps trying while the server is out of reach. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []) {
  const [loaded, setLoaded] = useState<{ value?: T; problem?: Message }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error) => {
        if (wanted) setLoaded((before) => ({ ...before, problem: refusal(error) }));
        if ([0, 503].includes(error.status)) setTimeout(() => wanted && reload(), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
    };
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
