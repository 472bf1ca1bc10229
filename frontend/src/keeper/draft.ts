// The answers about one deal. The server says what to ask next; this only remembers and undoes.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import type { Failure } from "../api/failure";
import type { DealEntry, KeptScore, Working } from "../api/wire";
import { stored } from "../stored";
import { refusal } from "../ui/requests";
import type { Message } from "../words/voice";

const RETRY_MS = 2000;

/** A half-entered deal outlives a reload. */
const kept = stored<{ of?: string; steps?: DealEntry[] }>("score-draft", {});

export function blank({ sides }: KeptScore): DealEntry {
  const each = <T>(value: T) => sides.map(() => value);
  return { cards: each(null), coins: each(null), held: each([]), best: [], sweeps: each(0) };
}

export const withAt = <T>(list: T[], at: number, value: T): T[] =>
  list.map((old, place) => (place === at ? value : old));

export function forgetDraft(): void {
  kept.value = {};
}

export function useDraft(score: KeptScore, number: number) {
  const of = `${score.id}/${number}/${score.revision}`;
  const [steps, setSteps] = useState(
    () =>
      (kept.peek().of === of && kept.peek().steps) || [
        score.deals[number - 1]?.entry ?? blank(score),
      ],
  );
  const [answered, setAnswered] = useState<{ entry: DealEntry; working: Working }>();
  const [problem, setProblem] = useState<Message>();
  const entry = steps[steps.length - 1];
  useEffect(() => {
    let wanted = true;
    let offline = false;
    const ask = () =>
      backend.work({ id: score.id, body: entry }).then(
        (working) => {
          if (!wanted) return;
          if (offline) setProblem(undefined);
          setAnswered({ entry, working });
          kept.value = { of, steps };
        },
        (error: Failure) => {
          if (!wanted) return;
          setProblem(refusal(error));
          offline = error.status !== 422;
          if (offline) setTimeout(() => wanted && ask(), RETRY_MS);
          else if (steps.length > 1) setSteps(steps.slice(0, -1));
        },
      );
    ask();
    return () => {
      wanted = false;
    };
  }, [entry]);
  function move(change: (steps: DealEntry[]) => DealEntry[]) {
    setProblem(undefined);
    setSteps(change);
  }
  return {
    entry,
    working: answered?.working,
    /** Whether `working` answers the present entry. */
    settled: answered?.entry === entry,
    problem,
    change: (changes: Partial<DealEntry>) =>
      move((before) => [...before, { ...entry, ...changes }]),
    undo: steps.length > 1 ? () => move((before) => before.slice(0, -1)) : undefined,
  };
}
