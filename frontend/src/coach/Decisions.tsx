import { wordable } from "../api/failure";
import type { DealReviewInfo, DecisionInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { Button } from "../ui/Button";
import { say } from "../words/voice";
import { Words } from "../words/Words";
import { Lead } from "./Explanation";
import { decimal } from "./numbers";

interface Props {
  review: DealReviewInfo;
  /** The address at which a decision is tried again. */
  retry: (deal: number, play: number) => string;
  /** Shows only the costliest mistake until more is asked for. */
  folded: boolean;
}

/** One deal's mistakes, the costliest first, and then each of its moves. */
export function Decisions({ review: { number, decisions, lost }, retry, folded }: Props) {
  const mistakes = decisions.filter(({ fault }) => fault).sort((a, b) => b.loss - a.loss);
  const choices = decisions.filter(({ forced }) => !forced).length;
  const card = (one: DecisionInfo) => (
    <Notable key={one.play} decision={one} href={retry(number, one.play)} />
  );
  const cards = mistakes.map(card);
  const remarks = decisions.filter(({ fault, remark }) => remark && !fault).map(card);
  const shown = folded ? 1 : cards.length;
  return (
    <section class="panel decisions">
      <div>
        <h2>{say("sheet.deal", { number })}</h2>
        <small>
          {say("review.flagged", { count: mistakes.length, choices })}{" "}
          {say("review.lost", { points: decimal(lost) })}
        </small>
      </div>
      {cards.slice(0, shown)}
      {remarks}
      <div>
        {cards.length > shown && (
          <details class="fold">
            <summary>{say("review.more", { count: cards.length - shown })}</summary>
            <div class="column">{cards.slice(shown)}</div>
          </details>
        )}
        <details class="fold">
          <summary>{say("review.every")}</summary>
          <ol class="every">
            {decisions.map((one) => (
              <li key={one.play} value={one.play + 1} class={one.fault ? "flagged" : ""}>
                <div>
                  <Words message={moveWords(one.move)} />
                  <b>{mark(one)}</b>
                </div>
                {!one.fault && !one.forced && (
                  <small>
                    <Words message={wordable(one.reason)} />
                  </small>
                )}
              </li>
            ))}
          </ol>
        </details>
      </div>
    </section>
  );
}

export const moveWords = (move: string) => ({ key: "review.move", params: { move: [move] } });

function mark({ forced, move, best, loss }: DecisionInfo): string {
  if (forced) return say("review.forced");
  if (move === best) return say("review.best");
  return loss < 0.05 ? say("review.as_good") : `−${decimal(loss)}`;
}

/** A mistake, or a sound move about which there is something to say. */
function Notable({ decision, href }: { decision: DecisionInfo; href: string }) {
  const { fault, loss, hand, table, move, remark } = decision;
  return (
    <article class={fault ? "mistake" : "mistake remark"}>
      <header>
        <h3>{say(fault ? `idea.${fault}` : `explain.remark.${remark}`)}</h3>
        {fault && <b>−{decimal(loss)}</b>}
      </header>
      <dl>
        <dt>{say("coach.table")}</dt>
        <dd>{table.length ? <Chips cards={table} /> : "–"}</dd>
        <dt>{say("coach.hand")}</dt>
        <dd>
          <Chips cards={hand} />
        </dd>
        <dt>{say("review.played")}</dt>
        <dd>
          <Words message={moveWords(move)} />
        </dd>
      </dl>
      <div class="ways">
        <details class="fold">
          <summary>{say(fault ? "review.show_best" : "explain.title")}</summary>
          <Lead of={decision} />
        </details>
        <Button href={href}>{say("practice.again")}</Button>
      </div>
    </article>
  );
}
