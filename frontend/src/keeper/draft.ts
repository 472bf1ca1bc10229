// The answers about one deal. The server says what to ask next; this only remembers and undoes.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { backend } from "../api";
import type { DealEntry, KeptScore, Working } from "../api/wire";
import { stored } from "../stored";
import { refusal, repeat } from "../ui/requests";
import type { Message } from "../words/voice";

interface Drafts {
  /** The answers, step by step, under `draftName`. */
  drafts: Record<string, DealEntry[]>;
  /** The first release kept a single draft, of `id/number/revision`. */
  of?: string;
  steps?: DealEntry[];
}

/** A half-entered deal is kept until it is written down or undone. */
const kept = stored<Drafts>("score-draft", { drafts: {} });

// The coming deal keeps its answers when an earlier one is erased, and its number changes.
const draftName = ({ id, deals }: KeptScore, number: number) =>
  `${id}/${number > deals.length ? "next" : number}`;

export function blank({ sides }: KeptScore): DealEntry {
  const each = <T>(value: T) => sides.map(() => value);
  return { cards: each(null), coins: each(null), held: each([]), best: [], sweeps: each(0) };
}

export const withAt = <T>(list: T[], at: number, value: T): T[] =>
  list.map((old, place) => (place === at ? value : old));

const written = (score: KeptScore, number: number) =>
  score.deals[number - 1]?.entry ?? blank(score);

const told = ({ declared, points, ...answers }: DealEntry) =>
  JSON.stringify([answers, declared ?? [], points ?? null]);
const same = (a: DealEntry, b: DealEntry) => told(a) === told(b);

/** The answers that are not written down, unless the deal has changed under them. */
export function draftOf(score: KeptScore, number: number): DealEntry[] | undefined {
  const { drafts, of, steps } = kept.value;
  const single = of === `${score.id}/${number}/${score.revision}` ? steps : undefined;
  const draft = drafts[draftName(score, number)] ?? single;
  return draft?.[1] && same(draft[0], written(score, number)) ? draft : undefined;
}

function keepDraft(score: KeptScore, number: number, steps: DealEntry[]): void {
  const { drafts, ...single } = kept.peek();
  const { [draftName(score, number)]: _, ...others } = drafts;
  kept.value = {
    ...(!single.of?.startsWith(`${score.id}/${number}/`) && single),
    drafts: steps.length > 1 ? { ...others, [draftName(score, number)]: steps } : others,
  };
}

export const forgetDraft = (score: KeptScore, number: number) => keepDraft(score, number, []);

export function forgetDrafts(score: KeptScore): void {
  for (let number = 1; number <= score.deals.length + 1; number++) forgetDraft(score, number);
}

export function useDraft(score: KeptScore, number: number) {
  const [steps, setSteps] = useState(() => draftOf(score, number) ?? [written(score, number)]);
  useLayoutEffect(() => keepDraft(score, number, steps), [steps]);
  const [answered, setAnswered] = useState<{ entry: DealEntry; working: Working }>();
  const [problem, setProblem] = useState<Message>();
  const entry = steps[steps.length - 1];
  useEffect(() => {
    let offline = false;
    return repeat(
      () => backend.work({ id: score.id, body: entry }),
      (working) => {
        if (offline) setProblem(undefined);
        setAnswered({ entry, working });
      },
      (failure) => {
        setProblem(refusal(failure));
        offline = failure.status !== 422;
        if (!offline && steps.length > 1) setSteps(steps.slice(0, -1));
        return offline;
      },
    );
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
    change(changes: Partial<DealEntry>) {
      const next = { ...entry, ...changes };
      if (!same(next, entry)) move((before) => [...before, next]);
    },
    undo: steps.length > 1 ? () => move((before) => before.slice(0, -1)) : undefined,
  };
}
