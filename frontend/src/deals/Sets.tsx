import { useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import type { SetMove } from "../api/wire";
import { SingleDeal } from "../daily/SingleDeal";
import { toCoach } from "../home/entries";
import { go } from "../router";
import { named } from "../rules/choice";
import { ownOpponent, ownSeating, useOwnGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { rulesName } from "../rules/RulesText";
import { botOptions } from "../rules/SeatPicker";
import { Button, Entry } from "../ui/Button";
import { Select, Stepper } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { SetScreen } from "./Set";

const MOST_DEALS = 10;

/** `#/sets`, `#/sets/{id}`, and `#/sets/{id}/{deal}` to play one of its deals. */
export function SetsScreen({ path: [id, deal] }: { path: string[] }) {
  if (!id) return <Sets />;
  if (!deal) return <SetScreen id={id} />;
  const play = (body: SetMove) => backend.playSet({ id, number: +deal, body });
  return (
    <SingleDeal
      title={say("sheet.deal", { number: deal })}
      goOn={() => play({})}
      move={play}
      onward={say("sets.compare")}
      leave={() => go(`sets/${id}`, { replace: true })}
    />
  );
}

function Sets() {
  const { value, problem } = useLoaded(() => Promise.all([getMenu(), backend.listSets()]));
  const game = useOwnGame().value;
  const [count, setCount] = useState(3);
  const [chosen, setBot] = useState<string>();
  const making = useAction();
  if (!value || !game) return <Waiting problem={problem} />;
  const [menu, sets] = value;
  const ours = { ...menu, bots: menu.bots.filter(({ rating }) => rating !== null) };
  const bot = chosen ?? ownOpponent(ours).level;
  const body = { ...ownSeating(game, menu), rules: named(game).rules, count, bot };
  const make = async () => go(`sets/${(await backend.makeSet({ body })).id}`);
  return (
    <Page title={say("sets.title")} back={toCoach()}>
      <section class="panel">
        <p>{say("sets.about")}</p>
        <Stepper
          label={say("portrait.deals")}
          value={count}
          low={1}
          high={MOST_DEALS}
          onChange={setCount}
        />
        <Select
          label={say("sets.opponent")}
          value={bot}
          options={botOptions(ours, [])}
          onChange={setBot}
        />
        <RulesLine rules={game} />
        <Button kind="primary" icon="cards" onClick={() => making.run(make)}>
          {say("sets.make")}
        </Button>
        <Problem message={making.problem} />
      </section>
      {sets.length > 0 && (
        <nav class="panel entries" aria-label={say("sets.title")}>
          {sets.map(({ id, rules, opponent, count, runs: [own, ...others] }) => (
            <Entry
              key={id}
              icon={own.played < count ? "play" : "check"}
              href={`#/sets/${id}`}
              title={say("sets.terms", { game: rulesName(rules), name: opponent, count })}
              about={[`${own.played}/${count}`, ...others.map(({ name }) => name)].join(" · ")}
            />
          ))}
        </nav>
      )}
    </Page>
  );
}
