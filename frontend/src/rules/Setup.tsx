import { useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import { openTable } from "../api/tables";
import type { Menu, RulesInfo, SeatingInfo } from "../api/wire";
import { route } from "../router";
import { change, settings } from "../settings";
import { stored } from "../stored";
import { NameField } from "../tables/live/TableSettings";
import { naming, type Pace, PaceFields } from "../tables/live/Terms";
import { Button, Entry, FileButton } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { check, named, type RulesChoice, rulesInLink } from "./choice";
import { openRules } from "./files";
import { GamePicker } from "./GamePicker";
import { HouseRules } from "./HouseRules";
import { KeepRules } from "./KeepRules";
import { chooseGame as makeOwn, ownGame } from "./own";
import { rulesName, rulesSummary, Warning } from "./RulesText";
import { resized, type Seating, SeatPicker } from "./SeatPicker";

/** Among people, bots wait for the last move to be seen everywhere. Alone, the page paces them. */
const BOT_DELAY_MS = 1200;

const ONE_SITTING: Pace = { slow: false, clock_seconds: 0, clock_days: 0, slow_stand_ins: false };

const lastTime = stored<{ rules?: RulesChoice; alone?: Seating; friends?: Seating }>("setup", {});

/** `#/new`, `#/new/friends`, `#/new?base=…` for rules in a link, `#/new/found?…` from the finder. */
export function Setup({ path }: { path: string[] }) {
  const { value, problem } = useLoaded(async () => {
    const linked = rulesInLink(route.peek().query);
    return { menu: await getMenu(), own: await ownGame(), linked: linked && (await check(linked)) };
  });
  if (!value) return <Waiting problem={problem} />;
  return (
    <Form
      {...value}
      sent={path[0] !== "found"}
      mode={path[0] === "friends" ? "friends" : "alone"}
    />
  );
}

const customs = (base: string, { presets }: Menu): SeatingInfo[] =>
  presets.find(({ name }) => name === base)?.seatings ?? [];

/** The same table, or a larger one if the game is never played by so few. */
function seatedFor({ base }: RulesInfo, seating: Seating, menu: Menu): Seating {
  const [first] = customs(base, menu);
  const seated = seating.seats.length;
  const customary = customs(base, menu).some(({ players }) => players === seated);
  return customary || first.players < seated
    ? seating
    : resized(seating, first.players, first.teams);
}

function Form({
  menu,
  own,
  linked,
  sent,
  mode,
}: {
  menu: Menu;
  own: RulesInfo;
  linked?: RulesInfo;
  sent: boolean;
  mode: "friends" | "alone";
}) {
  const usual = menu.presets[0].rules;
  const [rules, setRules] = useState<RulesChoice>(() => {
    const chosen = linked ?? own;
    // Rules stored before an option existed mean their game's value for it.
    const game = menu.presets.find(({ name }) => name === chosen.base)?.rules ?? usual;
    return { ...chosen, options: { ...game.options, ...chosen.options } };
  });
  const [seating, setSeating] = useState<Seating>(() => {
    const other = { player: mode === "friends" ? "guest" : menu.default_bot, name: "" };
    const seats = [{ player: "here", name: settings.peek().name }, other];
    const last = lastTime.peek()[mode] ?? { seats, teams: 0 };
    return linked ? seatedFor(linked, last, menu) : last;
  });
  const [pace, setPace] = useState(ONE_SITTING);
  const [tableName, setTableName] = useState("");
  const kept = useLoaded(() => backend.listRules());
  const checked = useLoaded(() => check(named({ ...rules, name: null })), [rules.options]);
  const { run, busy, problem } = useAction();
  const opening = useAction();
  const invites = seating.seats.some(({ player }) => player === "guest");

  function seat(players: number) {
    const custom = customs(rules.base, menu).filter((custom) => custom.players === players);
    setSeating(resized(seating, players, Math.max(0, ...custom.map(({ teams }) => teams))));
  }
  function chooseGame(chosen: RulesInfo) {
    setSeating(seatedFor(chosen, seating, menu));
    setRules(chosen);
  }
  async function start() {
    const { seats, teams } = seating;
    const people = new Map<number, string>();
    for (const [at, { player, name }] of seats.entries()) {
      if (player === "here") people.set(at, name.trim() || say("seat.number", { number: at + 1 }));
    }
    makeOwn(await check(named(rules)));
    lastTime.value = { ...lastTime.peek(), rules, [mode]: seating };
    if (!settings.peek().name && seats[0].player === "here") change({ name: seats[0].name.trim() });
    const table = {
      rules: named(rules).rules,
      rules_name: named(rules).name,
      seats: seats.map(({ player }) => (["here", "guest"].includes(player) ? "human" : player)),
      teams,
      settings: {
        ...(invites && { ...pace, ...naming(tableName) }),
        wait_for_host: invites && teams > 0,
        bot_delay_ms: invites || !people.size ? BOT_DELAY_MS : 0,
      },
    };
    await openTable(table, people);
  }

  const footer = (
    <>
      <Problem message={checked.problem ?? problem} />
      {!checked.problem && <Warning rules={checked.value} />}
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
        {linked && sent && (
          <p class="panel advice">{say("web.rules.received", { name: rulesName(linked) })}</p>
        )}
        <section class="panel">
          <h2>{say("web.players")}</h2>
          <SeatPicker menu={menu} value={seating} onChange={setSeating} onPlayers={seat} />
        </section>
        {invites && (
          <section class="panel">
            <h2>{say("friends.terms")}</h2>
            <PaceFields value={pace} onChange={(changes) => setPace({ ...pace, ...changes })} />
            <NameField value={tableName} onChange={setTableName} />
          </section>
        )}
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
          <Entry icon="eye" href="#/find" title={say("finder.title")} about={say("finder.line")} />
        </section>
        <section class="panel">
          <h2>{say("web.house_rules")}</h2>
          {changed && checked.value && <p class="advice">{rulesSummary(checked.value)}</p>}
          <details class="fold">
            <summary>{say("web.house_rules.change")}</summary>
            <HouseRules menu={menu} value={rules} onChange={setRules} />
          </details>
          <KeepRules menu={menu} value={rules} onChange={setRules} onKept={kept.reload}>
            <FileButton onFile={(file) => opening.run(() => openRules(file, setRules))}>
              {say("web.rules.open")}
            </FileButton>
          </KeepRules>
          <Problem message={opening.problem} />
        </section>
      </div>
    </Page>
  );
}
