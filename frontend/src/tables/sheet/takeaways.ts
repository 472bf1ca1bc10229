// One thing that a player did well in a match, and one to work on.

import type { DealReviewInfo, DecisionInfo, MatchReplay } from "../../api/wire";
import { sum } from "../../coach/numbers";
import { say } from "../../words/voice";
import { toBeCounted } from "./counting";
import { pointName } from "./ScoreSheet";

/** The key with the greatest total, and that total. */
function most(amounts: [string, number][]): [string, number] | undefined {
  const totals = new Map<string, number>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  return [...totals].filter(([, total]) => total > 0).sort((a, b) => b[1] - a[1])[0];
}

/** `reviews` may cover only some of the deals, or none. The score sheets make up for the rest. */
export function takeaways(match: MatchReplay, seat: number, reviews: DealReviewInfo[]) {
  const { side } = match.players[seat];
  // Where the lowest score wins, a point is nothing to be proud of.
  const sheets = match.rules.options.misere ? [] : match.deals.map(({ sheet }) => sheet);
  const points = sheets.flatMap(toBeCounted);
  const won = most(points.map(({ kind, awards }) => [kind, +(awards[side] > 0)]));
  const lost = most(points.map(({ kind, awards }) => [kind, +(!awards[side] && sum(awards) > 0)]));
  const sweeps = sum(sheets.map(({ result }) => result.sweeps[side]));

  const choices = reviews.flatMap(({ decisions }) => decisions).filter(({ forced }) => !forced);
  const mistakes = choices.filter(({ fault }) => fault);
  const best = choices.filter(({ move, best }) => move === best).length;
  const flawless = reviews.length === match.deals.length && choices.length > 0 && !mistakes.length;

  function well(): string {
    if (flawless) return say("ending.well.flawless");
    if (sweeps > 1) return say("ending.well.sweeps", { count: sweeps });
    if (won && (won[1] > 1 || !best)) return aboutPoint("ending.well.point", won);
    return best ? say("ending.well.best", { count: best }) : say("ending.well.finished");
  }
  const unlucky = flawless || !lost;
  const otherwise = unlucky ? say("ending.work.memory") : aboutPoint("ending.work.point", lost);
  return { well: well(), work: costliest(mistakes) ?? otherwise, erred: mistakes.length > 0 };
}

const aboutPoint = (key: string, [kind, count]: [string, number]) =>
  say(key, { point: pointName(kind), count });

function costliest(mistakes: DecisionInfo[]): string | undefined {
  const explained = mistakes.filter(({ fault }) => fault !== "unexplained");
  const [fault] = most(explained.map(({ fault, loss }) => [`${fault}`, loss])) ?? [];
  return fault && `${say(`idea.${fault}`)}. ${say(`idea.${fault}.tip`)}`;
}
