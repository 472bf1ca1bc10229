import { say } from "../words/voice";
import { sideNames } from "./names";
import type { Person } from "./scene";

interface Props {
  people: Person[];
  you: number | null;
  score: number[];
  target?: number;
}

/** The match's score, in chalk. */
export function Slate({ people, you, score, target }: Props) {
  const names = sideNames(people, you);
  const teams = names.length < people.length;
  return (
    <section class={`slate sides-${names.length}`} aria-label={say("web.score")}>
      <dl>
        {names.map((name, side) => (
          <div key={side} class={teams ? `team-${side}` : ""}>
            <dt>{name}</dt>
            <dd>{score[side] ?? 0}</dd>
          </div>
        ))}
      </dl>
      {target && <span class="target">{say("web.score.target", { target })}</span>}
    </section>
  );
}
