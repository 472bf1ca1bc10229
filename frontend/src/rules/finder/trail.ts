// The finder's addresses. Answers are listed in the order given; an empty one is "I don't know".

import { say } from "../../words/voice";
import type { Value } from "../RulesText";

/** The questions that tell the games apart; all the others; or no more of them. */
export type Stage = "" | "details" | "result";
export type Answers = Record<string, Value | null>;

export function answersIn(query: URLSearchParams): Answers {
  return Object.fromEntries([...query].map(([option, value]) => [option, value || null]));
}

/** `telling` is how many of the answers were given before the details. */
export function finderPath(stage: Stage, answers: Answers, telling: number): string {
  const given = Object.entries(answers).map(([option, value]) => [option, `${value ?? ""}`]);
  return `find${stage && `/${stage}/${telling}`}?${new URLSearchParams(given)}`;
}

/** The way back to the last question that was answered, if any was. */
export function previous(stage: Stage, answers: Answers, telling: number) {
  const given = Object.entries(answers);
  if (!given.length) return undefined;
  const before = stage && given.length > telling ? "details" : "";
  const path = finderPath(before, Object.fromEntries(given.slice(0, -1)), telling);
  return { href: `#/${path}`, label: say("finder.back") };
}
