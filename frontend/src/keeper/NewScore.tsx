import { useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import type { Menu, RulesInfo } from "../api/wire";
import { go } from "../router";
import { named } from "../rules/choice";
import { ownGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { Button } from "../ui/Button";
import { Choice, Select, Text } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";

export async function startScore(rules: RulesInfo, names: string[], teams: number, dealer: number) {
  const body = {
    rules: named(rules).rules,
    rules_name: rules.name,
    names,
    teams,
    first_dealer: dealer,
  };
  const { id } = await backend.startScore({ body });
  go(`score/${id}`);
  return id;
}

export function NewScore() {
  const { value, problem } = useLoaded(async () => ({
    menu: await getMenu(),
    usual: await ownGame(),
  }));
  return value ? <Form {...value} /> : <Waiting problem={problem} />;
}

function Form({ menu, usual }: { menu: Menu; usual: RulesInfo }) {
  const [rules, setRules] = useState(usual);
  const [{ players, teams }, setSeating] = useState({ players: 2, teams: 0 });
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [dealer, setDealer] = useState(0);
  const { run, busy, problem } = useAction();
  const standIn = (seat: number) => say("seat.number", { number: seat + 1 });
  const names = Array.from({ length: players }, (_, seat) => typed[seat]?.trim() || standIn(seat));
  const sizes = [...new Set(menu.seatings.map((seating) => seating.players))];
  const teamings = menu.seatings.filter((seating) => seating.players === players);
  const footer = (
    <>
      <Problem message={problem} />
      <Button
        kind="primary"
        icon="pencil"
        disabled={busy}
        onClick={() => run(() => startScore(rules, names, teams, dealer % players))}
      >
        {say("keeper.start")}
      </Button>
    </>
  );
  return (
    <Page title={say("keeper.title")} footer={footer}>
      <section class="panel">
        <Choice
          label={say("keeper.players")}
          value={players}
          options={sizes.map((size) => [size, size])}
          onChange={(players) => setSeating({ players, teams: 0 })}
        />
        {teamings.length > 1 && (
          <Choice
            label={say("web.setup.teams")}
            value={teams}
            options={teamings.map(({ teams: count }) => [count, say("web.teams", { count })])}
            onChange={(teams) => setSeating({ players, teams })}
          />
        )}
        <div class="names">
          {names.map((_, seat) => (
            <div key={seat} class={teams ? `team-${seat % teams}` : ""}>
              <Text
                bare
                label={say("web.seat.name", { number: seat + 1 })}
                placeholder={standIn(seat)}
                longest={menu.longest_name}
                value={typed[seat] ?? ""}
                onChange={(name) => setTyped({ ...typed, [seat]: name })}
              />
              {teams > 0 && <b>{say("web.team", { number: (seat % teams) + 1 })}</b>}
            </div>
          ))}
          {players > 2 && <small>{say("keeper.clockwise")}</small>}
        </div>
        <Select
          label={say("keeper.first_dealer")}
          value={String(dealer % players)}
          options={names.map((name, seat) => [String(seat), name])}
          onChange={(seat) => setDealer(+seat)}
        />
        <RulesLine rules={rules} onChange={setRules} />
      </section>
    </Page>
  );
}
