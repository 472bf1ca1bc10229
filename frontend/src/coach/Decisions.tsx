import { wordable } from "../api/failure";
import type { DealReviewInfo, DecisionInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { Button } from "../ui/Button";
import { say } from "../words/voice";
import { Words } from "../words/Words";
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
  const cards = mistakes.map((one) => (
    <Mistake key={one.play} decision={one} href={retry(number, one.play)} />
  ));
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

function Mistake({ decision, href }: { decision: DecisionInfo; href: string }) {
  const { fault, loss, hand, table, move, best, reason } = decision;
  return (
    <article class="mistake">
      <header>
        <h3>{say(`fault.${fault}`)}</h3>
        <b>−{decimal(loss)}</b>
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
          <summary>{say("review.show_best")}</summary>
          <p class="advice">
            <strong>
              <Words message={{ key: "review.better", params: { move: [best] } }} />
            </strong>{" "}
            {reason && <Words message={wordable(reason)} />}
          </p>
        </details>
        <Button href={href}>{say("practice.again")}</Button>
      </div>
    </article>
  );
}
