import { wordable } from "../api/failure";
import type { PointInfo, ScoredInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { Figures } from "../coach/Figures";
import { Point, pointName } from "../tables/sheet/ScoreSheet";
import { say, tell } from "../words/voice";

/** The score sheet that the answers give. */
export function WorkedSheet({ scored, names }: { scored: ScoredInfo; names: string[] }) {
  return (
    <section class="panel worked" aria-label={say("sheet.title")}>
      <div aria-live="polite">
        <Figures of={names.map((name, side) => [name, `+${scored.totals[side]}`])} />
      </div>
      <div class={`sheet sides-${names.length}`}>
        {scored.points.map((point) =>
          point.kind === "primiera" ? (
            <Primiera key={point.kind} {...{ point, scored, names }} />
          ) : (
            <Point key={point.kind} {...{ point, names }} />
          ),
        )}
      </div>
    </section>
  );
}

/** By points, a side whose total was not needed shows only what it could reach. */
function Primiera(props: { point: PointInfo; scored: ScoredInfo; names: string[] }) {
  const { point, scored, names } = props;
  const why = (
    <p class="advice">
      {tell(wordable(scored.why))} <small>{say("keeper.only_needed")}</small>
    </p>
  );
  const partial = scored.at_most.some((most) => most !== null);
  if (!partial) return [<Point key="point" {...{ point, names }} />, why];
  const { contenders } = point.steps[0];
  function total(side: number): string {
    const most = scored.at_most[side];
    if (most === null) return contenders.includes(side) ? "" : say("sheet.lacks_suit");
    const leads =
      contenders.includes(side) &&
      point.counts[side] === Math.max(...contenders.map((one) => point.counts[one]));
    return leads
      ? say("keeper.at_least", { points: point.counts[side] })
      : say("keeper.at_most", { points: most });
  }
  return (
    <>
      <div class="point" data-point="primiera">
        <div class="point-head">
          <h3>{pointName("primiera")}</h3>
          <span class="dots" />
          {point.awards.includes(1) ? (
            <span class="award">
              <bdi>{names[point.awards.indexOf(1)]}</bdi> <b>+1</b>
            </span>
          ) : (
            <i>{say("sheet.nobody")}</i>
          )}
        </div>
        <dl class="sides">
          {names.map((name, side) => (
            <div key={side} class={point.awards[side] ? "won" : ""}>
              <dt>{name}</dt>
              <dd>
                {scored.at_most[side] === null && <b>{point.counts[side]}</b>}
                <Chips cards={point.cards[side]} /> <i>{total(side)}</i>
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {why}
    </>
  );
}
