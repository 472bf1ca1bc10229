import { useEffect, useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import { openTable } from "../api/tables";
import type { Menu, RulesInfo } from "../api/wire";
import { go, route } from "../router";
import { change, settings } from "../settings";
import { stored } from "../stored";
import { NameField } from "../tables/live/TableSettings";
import { naming, type Pace, PaceFields } from "../tables/live/Terms";
import { Button, Entry, FileButton } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { check, named, type RulesChoice, rulesInLink, sameRules } from "./choice";
import { openRules } from "./files";
import { GamePicker } from "./GamePicker";
import { HouseRules } from "./HouseRules";
import { KeepRules } from "./KeepRules";
import { customs, chooseGame as makeOwn, ownGame, ownOpponent, ownSeating } from "./own";
import { rulesName, rulesSummary, Warning } from "./RulesText";
import { resized, type Seating, SeatPicker } from "./SeatPicker";

/** Among people, bots wait for the last move to be seen everywhere. Alone, the page paces them. */
const BOT_DELAY_MS = 1200;

const ONE_SITTING: Pace = { slow: false, clock_seconds: 0, clock_days: 0, slow_stand_ins: false };

/** Who sat where the last time, or in a form that was left for the questions. */
const lastTime = stored<{ alone?: Seating; friends?: Seating; mode?: Mode }>("setup", {});

type Mode = "friends" | "alone";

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
      mode={
        path[0] === "friends" ? "friends" : (path[0] === "found" && lastTime.peek().mode) || "alone"
      }
    />
  );
}

/** The same table if it is one of the game's own, or else the game's usual one. */
function seatedFor({ base }: RulesChoice, seating: Seating, menu: Menu, was?: string): Seating {
  const fits = (game: string) =>
    customs(game, menu).some(({ players }) => players === seating.seats.length);
  const [usual] = customs(base, menu);
  // Seats that only the last game brought leave with it. Those of people stay.
  const people = seating.seats.filter(({ player }) => ["here", "guest"].includes(player)).length;
  const wasItsOwn = was && customs(was, menu)[0].players === seating.seats.length;
  if (usual.players < seating.seats.length ? !wasItsOwn || people > usual.players : fits(base)) {
    return seating;
  }
  return resized(seating, usual.players, usual.teams);
}

/** The table as it was last set, with the player's present name and, alone, their own game's. */
function firstSeating(mode: Mode, game: RulesInfo, menu: Menu): Seating {
  const opponent = mode === "friends" ? "guest" : ownOpponent(menu).level;
  const own = { player: "here", name: settings.peek().name };
  const { players, teams } = ownSeating(game, menu);
  const usual = resized({ seats: [own, { player: opponent, name: "" }], teams }, players, teams);
  const last = lastTime.peek()[mode];
  if (!last) return usual;
  const [first, ...others] = last.seats;
  const isOneLevel = others.every(({ player }) => player === others[0].player);
  const isPlain = isOneLevel && menu.bots.some(({ level }) => level === others[0].player);
  if (mode === "alone" && isPlain && first.player === "here" && !lastTime.peek().mode) return usual;
  return { ...last, seats: [first.player === "here" && own.name ? own : first, ...others] };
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
  mode: Mode;
}) {
  const usual = menu.presets[0].rules;
  const [rules, setRules] = useState<RulesChoice>(() => {
    const chosen = linked ?? own;
    // Rules stored before an option existed mean their game's value for it.
    const game = menu.presets.find(({ name }) => name === chosen.base)?.rules ?? usual;
    return { ...chosen, options: { ...game.options, ...chosen.options } };
  });
  const [seating, setSeating] = useState<Seating>(() => {
    const first = firstSeating(mode, own, menu);
    return linked ? seatedFor(linked, first, menu, own.base) : first;
  });
  const [pace, setPace] = useState(ONE_SITTING);
  const [tableName, setTableName] = useState("");
  const { name: ownName } = settings.value;
  useEffect(() => {
    const [first, ...others] = seating.seats;
    if (!ownName || first.player !== "here") return;
    setSeating({ ...seating, seats: [{ ...first, name: ownName }, ...others] });
  }, [ownName]);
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
    setSeating(seatedFor(chosen, seating, menu, rules.base));
    setRules(chosen);
  }
  /** Rules that differ from those kept under their name say so. */
  function current(): RulesChoice {
    const namesake = kept.value?.find((one) => one.rules.name === named(rules).name)?.rules;
    if (!namesake || sameRules(namesake, rules)) return rules;
    const mark = say("rules.changed_name", { name: "" });
    const name = namesake.name?.slice(0, menu.longest_name - mark.length);
    return { ...rules, name: say("rules.changed_name", { name }) };
  }
  function toQuestions() {
    lastTime.value = { ...lastTime.peek(), [mode]: seating, mode };
    go("find");
  }
  async function start() {
    const { seats, teams } = seating;
    const people = new Map<number, string>();
    for (const [at, { player, name }] of seats.entries()) {
      if (player === "here") people.set(at, name.trim() || say("seat.number", { number: at + 1 }));
    }
    const game = current();
    const opponent = seats.find(({ player }) => menu.bots.some(({ level }) => level === player));
    const isAlone = people.size === 1 && !invites;
    makeOwn(await check(named(game)), isAlone ? { players: seats.length, teams } : undefined);
    if (isAlone && opponent) change({ opponent: opponent.player });
    lastTime.value = { ...lastTime.peek(), [mode]: seating, mode: undefined };
    if (!settings.peek().name && seats[0].player === "here") change({ name: seats[0].name.trim() });
    const table = {
      rules: named(game).rules,
      rules_name: named(game).name,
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
          <Entry
            icon="eye"
            onClick={toQuestions}
            title={say("finder.title")}
            about={say("finder.line")}
          />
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
