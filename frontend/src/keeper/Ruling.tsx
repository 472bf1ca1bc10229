import { backend } from "../api";
import { wordable } from "../api/failure";
import type { RulesInfo, RulingInfo, RulingRequest } from "../api/wire";
import { Face, useCardLabel, WildRank } from "../cards/Card";
import { CardPlaces, handAndTable, WildChoice } from "../cards/CardPlaces";
import { packOf } from "../coach/pack";
import { named } from "../rules/choice";
import { ownGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { stored } from "../stored";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem, useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Words } from "../words/Words";
import { toScore } from "./Score";

type Asked = Omit<RulingRequest, "rules">;

const LONGEST_HAND = 11;
const NO_CARDS: Asked = { hand: [], table: [], last_card: false, wild_rank: null };
const asked = stored("ruling", NO_CARDS);

function change(changes: Partial<Asked>): void {
  if ((changes.hand?.length ?? 0) <= LONGEST_HAND) asked.value = { ...asked.peek(), ...changes };
}

/** `#/ruling`, or `#/ruling/{id}` under a kept score's rules: "May I take that?" */
export function RulingScreen({ path: [score] }: { path: string[] }) {
  const {
    value: rules,
    problem,
    reload,
  } = useLoaded(async () => (score ? (await backend.showScore({ id: score })).rules : ownGame()));
  if (!rules) return <Waiting problem={problem} />;
  return (
    <Valued values={rules.values}>
      <WildRank.Provider value={(rules.options.wild_seven && asked.value.wild_rank) || null}>
        <Asker {...{ rules, score }} onRules={reload} />
      </WildRank.Provider>
    </Valued>
  );
}

function Asker(props: { rules: RulesInfo; score?: string; onRules: () => void }) {
  const { rules, score, onRules } = props;
  const { wild_rank } = asked.value;
  const [hand, table] = [asked.value.hand, asked.value.table].map((cards) =>
    cards.filter((card) => packOf(rules).includes(card)),
  );
  const mayBeLast = hand.length === 1 && !rules.options.last_sweep;
  const last_card = mayBeLast && Boolean(asked.value.last_card);
  const body = { rules: named(rules).rules, hand, table, wild_rank, last_card };
  const { value: rulings, problem } = useLoaded(
    () => backend.mayITake({ body }),
    [asked.value, rules],
  );
  return (
    <Page title={say("ruling.title")} back={score ? toScore(score) : undefined}>
      <section class="panel">
        <CardPlaces rules={rules} places={handAndTable(hand, table)} onChange={change} />
        {!hand.length && <small>{say("ruling.how")}</small>}
        {mayBeLast && (
          <Switch
            label={say("ruling.last_card")}
            about={say("option.last_sweep.false")}
            value={last_card}
            onChange={(last_card) => change({ last_card })}
          />
        )}
        <WildChoice
          rules={rules}
          value={wild_rank}
          onChange={(wild_rank) => change({ wild_rank })}
        />
        <Problem message={problem} />
      </section>
      <div class="column" aria-live="polite">
        {!problem && rulings?.map((ruling) => <Verdict key={ruling.card} {...ruling} />)}
      </div>
      <div class="panel">
        {!score && <RulesLine rules={rules} onChange={onRules} />}
        <div class="actions">
          {hand.length + table.length > 0 && (
            <Button onClick={() => change(NO_CARDS)}>{say("ruling.clear")}</Button>
          )}
          {score && <Button href={`#/score/${score}`}>{say("ruling.back")}</Button>}
        </div>
      </div>
    </Page>
  );
}

function Verdict({ card, moves, more, why }: RulingInfo) {
  const label = useCardLabel();
  const hasKinds = new Set(moves.flatMap(({ kind }) => kind ?? [])).size > 1;
  return (
    <article class="panel ruling" aria-label={label(card)}>
      <Face card={card} />
      <div>
        <ul>
          {moves.map(({ taken, sweep, kind }) => (
            <li key={taken.join()}>
              <Words
                message={{
                  key: taken.length ? "ruling.takes" : "ruling.lays",
                  params: { cards: taken },
                }}
              />{" "}
              {hasKinds && kind && `(${say(`capture.${kind}`)}) `}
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
