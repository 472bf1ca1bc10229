import type { RulesInfo, StandingInfo, ViewInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { pointName } from "../tables/sheet/ScoreSheet";
import { Icon } from "../ui/Icon";
import { say } from "../words/voice";
import { PackTable } from "./PackTable";
import { packOf } from "./pack";

const ICONS = { won: "check", tie: "minus", lost: "close" } as const;

interface Props {
  view: ViewInfo;
  rules: RulesInfo;
  standing?: StandingInfo[];
  /** By side. */
  names: string[];
}

/** The cards that are still unseen, and how each point stands. */
export function Counting({ view, rules, standing, names }: Props) {
  const seen = new Set([
    ...view.hand,
    ...view.shown.flat(),
    ...view.opening,
    ...view.plays.map((play) => play.card),
  ]);
  return (
    <>
      <PackTable
        rules={rules}
        caption={say("aid.unseen", { count: packOf(rules).length - seen.size })}
        shows={(card) => !seen.has(card)}
      />
      <ul class="standing">
        {standing?.map((point) => (
          <Standing key={point.kind} {...{ point, names }} misere={rules.options.misere === true} />
        ))}
      </ul>
    </>
  );
}

function Standing(props: { point: StandingInfo; names: string[]; misere: boolean }) {
  const { point, names, misere } = props;
  const { kind, state, counts, cards, left } = point;
  const tone = state === "open" ? "open" : (state === "won") !== misere ? "good" : "bad";
  const counted = kind === "cards" || kind === "coins";
  return (
    <li data-point={kind}>
      <div class="point-head">
        <h3>{pointName(kind)}</h3>
        <span class="dots" />
        <b class={`state ${tone}`}>
          {state !== "open" && <Icon name={ICONS[state]} />}
          {say(`aid.${state}`)}
        </b>
      </div>
      {(counted || cards.flat().length > 0) && (
        <small>
          {names.map((name, side) => (
            <span key={side}>
              <bdi>{name}</bdi>{" "}
              {counted ? (
                <b>{counts[side]}</b>
              ) : cards[side].length ? (
                <Chips cards={cards[side]} />
              ) : (
                "–"
              )}
            </span>
          ))}
          {counted && <span>{say("aid.left", { count: left })}</span>}
        </small>
      )}
    </li>
  );
}
