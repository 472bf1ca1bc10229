import { useState } from "preact/hooks";
import { backend, getMenu, usualRules } from "../api";
import { openTable } from "../api/tables";
import type { Menu, RulesInfo, SeatingInfo } from "../api/wire";
import { route } from "../router";
import { change, settings } from "../settings";
import { stored } from "../stored";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { check, named, type RulesChoice, rulesInLink } from "./choice";
import { GamePicker } from "./GamePicker";
import { HouseRules } from "./HouseRules";
import { KeepRules } from "./KeepRules";
import { rulesName, rulesSummary } from "./RulesText";
import { resized, type Seating, SeatPicker } from "./SeatPicker";

/** Among people, bots wait for the last move to be seen everywhere. Alone, the page paces them. */
const BOT_DELAY_MS = 1200;

const lastTime = stored<{ rules?: RulesChoice; alone?: Seating; friends?: Seating }>("setup", {});

/** `#/new`, `#/new/friends`, and `#/new?base=…` for rules passed on as a link. */
export function Setup({ path }: { path: string[] }) {
  const { value, problem } = useLoaded(async () => {
    const linked = rulesInLink(route.peek().query);
    return { menu: await getMenu(), linked: linked && (await check(linked)) };
  });
  if (!value) return <Waiting problem={problem} />;
  return <Form {...value} mode={path[0] === "friends" ? "friends" : "alone"} />;
}

function Form({
  menu,
  linked,
  mode,
}: {
  menu: Menu;
  linked?: RulesInfo;
  mode: "friends" | "alone";
}) {
  const usual = usualRules(menu);
  const [rules, setRules] = useState<RulesChoice>(() => {
    const chosen = linked ?? lastTime.peek().rules ?? usual;
    return { ...chosen, options: { ...usual.options, ...chosen.options } };
  });
  const [seating, setSeating] = useState<Seating>(() => {
    const other = { player: mode === "friends" ? "guest" : menu.default_bot, name: "" };
    const seats = [{ player: "here", name: settings.peek().name }, other];
    return lastTime.peek()[mode] ?? { seats, teams: 0 };
  });
  const kept = useLoaded(() => backend.listRules());
  const checked = useLoaded(() => check(named({ ...rules, name: null })), [rules.options]);
  const { run, busy, problem } = useAction();
  const invites = seating.seats.some(({ player }) => player === "guest");

  const customs = (base: string): SeatingInfo[] =>
    menu.presets.find(({ name }) => name === base)?.seatings ?? [];
  function seat(players: number) {
    const custom = customs(rules.base).filter((custom) => custom.players === players);
    setSeating(resized(seating, players, Math.max(0, ...custom.map(({ teams }) => teams))));
  }
  function chooseGame(chosen: RulesInfo) {
    const [first, ...others] = customs(chosen.base);
    const customary = [first, ...others].some(({ players }) => players === seating.seats.length);
    if (!customary && first.players > seating.seats.length) {
      setSeating(resized(seating, first.players, first.teams));
    }
    setRules(chosen);
  }
  async function start() {
    const { seats, teams } = seating;
    const people = new Map<number, string>();
    for (const [at, { player, name }] of seats.entries()) {
      if (player === "here") people.set(at, name.trim() || say("seat.number", { number: at + 1 }));
    }
    lastTime.value = { ...lastTime.peek(), rules, [mode]: seating };
    if (!settings.peek().name && seats[0].player === "here") change({ name: seats[0].name.trim() });
    const table = {
      rules: named(rules).rules,
      rules_name: named(rules).name,
      seats: seats.map(({ player }) => (["here", "guest"].includes(player) ? "human" : player)),
      teams,
      settings: {
        wait_for_host: invites && teams > 0,
        bot_delay_ms: invites || !people.size ? BOT_DELAY_MS : 0,
      },
    };
    await openTable(table, people);
  }

  const footer = (
    <>
      <Problem message={checked.problem ?? problem} />
      <Button
        kind="primary"
        icon={invites ? "link" : "play"}
        disabled={busy}
        onClick={() => run(start)}
      >
        {say(invites ? "web.setup.open" : "web.start")}
      </Button>
    </>
  );
  const changed = checked.value && Object.keys(checked.value.changes).length > 0;
  return (
    <Page title={say(mode === "friends" ? "web.friends" : "web.setup")} footer={footer} wide>
      <div class="column">
        {linked && (
          <p class="panel advice">{say("web.rules.received", { name: rulesName(linked) })}</p>
        )}
        <section class="panel">
          <h2>{say("web.players")}</h2>
          <SeatPicker menu={menu} value={seating} onChange={setSeating} onPlayers={seat} />
        </section>
      </div>
      <div class="column">
        <section class="panel">
          <h2>{say("web.setup.game")}</h2>
          <GamePicker
            menu={menu}
            value={rules}
            onChange={chooseGame}
            kept={kept.value}
            onForgotten={kept.reload}
          />
        </section>
        <section class="panel">
          <h2>{say("web.house_rules")}</h2>
          {changed && checked.value && <p class="advice">{rulesSummary(checked.value)}</p>}
          <details class="fold">
            <summary>{say("web.house_rules.change")}</summary>
            <HouseRules menu={menu} value={rules} onChange={setRules} />
          </details>
          <KeepRules menu={menu} value={rules} onChange={setRules} onKept={kept.reload} />
        </section>
      </div>
    </Page>
  );
}
