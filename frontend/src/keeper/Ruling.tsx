import { useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { RulesInfo, RulingInfo } from "../api/wire";
import { Chip, Face, useCardLabel } from "../cards/Card";
import { packOf, toggled } from "../coach/pack";
import { named } from "../rules/choice";
import { ownGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Page, Waiting } from "../ui/Page";
import { Problem, useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Words } from "../words/Words";
import { toScore } from "./Score";

type Place = "hand" | "table";
const PLACES: Place[] = ["hand", "table"];
const LONGEST_HAND = 11;

/** `#/ruling`, or `#/ruling/{id}` from a kept score: "May I take that?" */
export function RulingScreen({ path: [score] }: { path: string[] }) {
  const { value: rules, problem, reload } = useLoaded(ownGame);
  if (!rules) return <Waiting problem={problem} />;
  return (
    <Valued values={rules.values}>
      <Asker {...{ rules, score }} onRules={reload} />
    </Valued>
  );
}

function Asker({
  rules,
  score,
  onRules,
}: {
  rules: RulesInfo;
  score?: string;
  onRules: () => void;
}) {
  const [tapped, setTapped] = useState<Record<Place, string[]>>({ hand: [], table: [] });
  const [picking, setPicking] = useState<Place>();
  const label = useCardLabel();
  const pack = packOf(rules);
  const [hand, table] = PLACES.map((place) => tapped[place].filter((card) => pack.includes(card)));
  const cards = { hand, table };
  const { value: rulings, problem } = useLoaded(
    () => backend.mayITake({ body: { rules: named(rules).rules, ...cards } }),
    [tapped, rules],
  );
  function tap(place: Place, card: string) {
    const rest = (one: Place) => cards[one].filter((other) => other !== card);
    const next = { hand: rest("hand"), table: rest("table"), [place]: toggled(cards[place], card) };
    if (next.hand.length <= LONGEST_HAND) setTapped(next);
  }
  const close = () => setPicking(undefined);
  const onward = () => setPicking(picking === "hand" && !table.length ? "table" : undefined);
  return (
    <Page title={say("ruling.title")} back={score ? toScore(score) : undefined}>
      <section class="panel">
        {PLACES.map((place) => (
          <div key={place} class={`laid-out ${place}-cards`}>
            <h2>{say(`coach.${place}`)}</h2>
            <div>
              {cards[place].map((card) => (
                <span key={card} role="img" aria-label={label(card)}>
                  <Face card={card} />
                </span>
              ))}
            </div>
            <Button
              kind={cards[place].length ? "plain" : "primary"}
              icon={cards[place].length ? "pencil" : "plus"}
              label={say(`ruling.pick.${place}`)}
              onClick={() => setPicking(place)}
            />
          </div>
        ))}
        {!hand.length && <small>{say("ruling.how")}</small>}
        <Problem message={problem} />
      </section>
      <div class="column" aria-live="polite">
        {!problem && rulings?.map((ruling) => <Verdict key={ruling.card} {...ruling} />)}
      </div>
      <div class="panel">
        <RulesLine rules={rules} onChange={onRules} />
        <div class="actions">
          {hand.length + table.length > 0 && (
            <Button onClick={() => setTapped({ hand: [], table: [] })}>
              {say("ruling.clear")}
            </Button>
          )}
          {score && <Button href={`#/score/${score}`}>{say("ruling.back")}</Button>}
        </div>
      </div>
      {picking && (
        <Dialog
          key={picking}
          title={say(`ruling.pick.${picking}`)}
          onClose={close}
          footer={
            <Button kind="primary" onClick={onward}>
              {say("coach.done")}
            </Button>
          }
        >
          <div class="pack" style={{ "--across": Math.ceil(pack.length / 8) }}>
            {pack.map((card, at) => (
              <button
                key={card}
                type="button"
                data-card={card}
                class={[
                  hand.includes(card) || table.includes(card) ? "used" : "",
                  pack[at - 1]?.[1] !== card[1] ? "first" : "",
                ].join(" ")}
                aria-pressed={cards[picking].includes(card)}
                onClick={() => tap(picking, card)}
              >
                <Chip card={card} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </Page>
  );
}

function Verdict({ card, moves, more, why }: RulingInfo) {
  const label = useCardLabel();
  return (
    <article class="panel ruling" aria-label={label(card)}>
      <Face card={card} />
      <div>
        <ul>
          {moves.map(({ taken, sweep }) => (
            <li key={taken.join()}>
              <Words
                message={{
                  key: taken.length ? "ruling.takes" : "ruling.lays",
                  params: { cards: taken },
                }}
              />{" "}
              {sweep && <b class="state">{say("play.sweep")}</b>}
            </li>
          ))}
          {more > 0 && <li>{say("ruling.more", { count: more })}</li>}
          {!moves.length && <li class="barred">{say("ruling.barred")}</li>}
        </ul>
        <small>
          {why.map((reason) => [<Words key={reason.key} message={wordable(reason)} />, " "])}
        </small>
      </div>
    </article>
  );
}
