import type { ComponentChildren } from "preact";
import { wordable } from "../../api/failure";
import type { MessageInfo, PointInfo, ResultInfo, Sheet, StepInfo } from "../../api/wire";
import { sevenName } from "../../board/names";
import { Chips } from "../../cards/Card";
import { capital, say, tell } from "../../words/voice";
import { Words } from "../../words/Words";

export function pointName(kind: PointInfo["kind"]): string {
  return kind === "settebello" ? sevenName() : say(`point.${kind}`);
}

/** Each side's points for the deal, and its score in the match. */
export function Totals({
  names,
  sheet,
  target,
}: {
  names: string[];
  sheet: Sheet;
  target: number;
}) {
  return (
    <>
      <div class="totals">
        <dl>
          {names.map((name, side) => (
            <div key={side}>
              <dt>{name}</dt>
              <dd>
                <b>{sheet.score[side]}</b>
                <span class="gain">
                  <span class="unseen">{say("sheet.total")}</span> +{sheet.result.totals[side]}
                </span>
              </dd>
            </div>
          ))}
        </dl>
        <small>{say("sheet.match", { target })}</small>
      </div>
      <MatchVerdict verdict={sheet.verdict} />
    </>
  );
}

/** Why a match has ended or goes on, where its score would suggest otherwise. */
export function MatchVerdict({ verdict }: { verdict: MessageInfo | null }) {
  return verdict && <p class="advice">{tell(wordable(verdict))}</p>;
}

/** Every point of a deal with the cards that decided it. `names` goes by side. */
export function ScoreSheet({ result, names }: { result: ResultInfo; names: string[] }) {
  const { leftovers: cards, last_capturer: taker } = result;
  const key = taker === null ? "sheet.leftovers_nobody" : "sheet.leftovers";
  return (
    <div class={`sheet sides-${names.length}`}>
      {result.points.map((point) => (
        <Point key={point.kind} point={point} names={names} />
      ))}
      {cards.length > 0 && (
        <p class="leftovers">
          <Words message={{ key, params: { cards, name: names[taker ?? 0] } }} />
        </p>
      )}
    </div>
  );
}

/** One line of the sheet. */
export function Point({ point, names }: { point: PointInfo; names: string[] }) {
  const { kind, awards, counts, cards, steps } = point;
  const winners = [...awards.keys()].filter((side) => awards[side]);
  const held = !point.compared;
  const counted = (side: number) => (
    <>
      {!held && <b>{counts[side]}</b>}
      <Chips cards={cards[side]} />
    </>
  );
  const head = (
    <>
      <h3>{pointName(kind)}</h3>
      <span class="dots" />
      <span class="awards">
        {held && kind !== "sweeps" && <Chips cards={cards.flat()} />}
        {winners.map((side) => (
          <span key={side} class="award">
            <bdi>{names[side]}</bdi> <b>+{awards[side]}</b>
          </span>
        ))}
        {!winners.length && <i>{say(isTie(point) && !held ? "sheet.tie" : "sheet.nobody")}</i>}
      </span>
    </>
  );
  return (
    <div class="point" data-point={kind}>
      <div class="point-head">{head}</div>
      {steps.map((step) => (
        <Step key={step.rank} step={step} names={names} last={step === steps.at(-1)} won={awards} />
      ))}
      {!held && !steps.length && <Sides names={names} won={awards} cell={counted} />}
    </div>
  );
}

function isTie({ counts, steps }: PointInfo): boolean {
  const compared = steps.at(-1)?.contenders.map((side) => counts[side]) ?? counts;
  return compared.filter((count) => count === Math.max(...compared)).length > 1;
}

function Step(props: { step: StepInfo; names: string[]; last: boolean; won: number[] }) {
  const { rank, contenders, counts, counted, cancelled, cancelled_by } = props.step;
  const cell = (side: number) => {
    const running = contenders.includes(side);
    if (rank && !running) return null;
    return (
      <>
        <b>{counts[side]}</b>
        <Chips cards={counted[side]} struck={cancelled[side]} />
        {!running && <i>{say("sheet.lacks_suit")}</i>}
      </>
    );
  };
  return (
    <>
      <h4>
        {capital(say(rank ? `ranks.${rank}` : "sheet.best_of_suits"))}
        {!props.last && <i> · {say("sheet.tie")}</i>}
      </h4>
      <Sides names={props.names} won={props.last ? props.won : []} cell={cell} />
      {cancelled.flat().map((card, at) => (
        <small key={card}>
          <Words
            message={{ key: "sheet.cancelled", params: { card, by: cancelled_by.flat()[at] } }}
          />
        </small>
      ))}
    </>
  );
}

function Sides(props: {
  names: string[];
  won: number[];
  cell: (side: number) => ComponentChildren;
}) {
  return (
    <dl class="sides">
      {props.names.map((name, side) => {
        const content = props.cell(side);
        return (
          content && (
            <div key={side} class={props.won[side] ? "won" : ""}>
              <dt>{name}</dt>
              <dd>{content}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
