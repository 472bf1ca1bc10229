import type { RulesInfo, ViewInfo } from "../api/wire";
import { playWords } from "../board/names";
import type { Person } from "../board/scene";
import { PackTable } from "../coach/PackTable";
import { say } from "../words/voice";
import { Words } from "../words/Words";

interface Props {
  view: ViewInfo;
  rules: RulesInfo;
  people: Person[];
  seat: number;
}

/** The cards that have been taken, and how. It leaves the counting to the player. */
export function Gone({ view, rules, people, seat }: Props) {
  const seen = [...view.opening, ...view.plays.map(({ card }) => card)];
  const gone = new Set(seen.filter((card) => !view.table.includes(card)));
  return (
    <>
      <PackTable
        rules={rules}
        caption={say("gone.count", { count: gone.size })}
        shows={(card) => gone.has(card)}
      />
      <small>{say("gone.gaps")}</small>
      {view.plays.length > 0 && (
        <details class="fold">
          <summary>{say("gone.plays")}</summary>
          <ol class="so-far">
            {view.plays.map((play) => (
              <li key={play.card}>
                <Words message={playWords(play, people, seat)} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
