// A contest on screen follows what other windows and phones do to it.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import type { ContestInfo, ContestMatch } from "../api/wire";
import { refusal, repeat } from "../ui/requests";
import type { Message } from "../words/voice";

/** A hall full of phones must not all ask again at each result. */
const PHONE_PAUSE_MS = 1500;

export function useContest(id: string, as: "organiser" | "entrant") {
  const [contest, setContest] = useState<ContestInfo>();
  const [problem, setProblem] = useState<Message>();
  const show = (next: ContestInfo) =>
    setContest((shown) => (shown && shown.revision >= next.revision ? shown : next));
  useEffect(() => {
    const load = as === "organiser" ? backend.showContest : backend.followContest;
    let stop = () => {};
    let pause: ReturnType<typeof setTimeout>;
    function ask(after?: number) {
      stop = repeat(
        () => load({ id, after }),
        (next) => {
          show(next);
          setProblem(undefined);
          pause = setTimeout(ask, as === "entrant" ? PHONE_PAUSE_MS : 0, next.revision);
        },
        (failure) => {
          setProblem(refusal(failure));
          if (failure.status === 404) setContest(undefined);
          return failure.status === 0 || failure.status >= 429;
        },
      );
    }
    ask();
    return () => {
      stop();
      clearTimeout(pause);
    };
  }, [id]);
  return { contest, problem, show };
}

export const due = ({ matches }: ContestInfo): ContestMatch[] =>
  matches.filter(({ table }) => table).sort((a, b) => Number(a.table) - Number(b.table));

export const points = ({ games }: Pick<ContestMatch, "games">): string =>
  games.map((game) => game.join("–")).join(", ");

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether a name holds what was typed, whatever its accents. */
export const fits = (name: string, typed: string) => folded(name).includes(folded(typed.trim()));

export function inChunks<T>(items: T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}
