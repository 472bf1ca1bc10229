import type { Menu } from "../api/wire";
import { Portrait } from "../art/Portrait";
import type { Person } from "../board/scene";
import { Choice, Select, Text } from "../ui/fields";
import { knows, say } from "../words/voice";

export interface SeatPlan {
  /** `here` on this device, `guest` by invitation, or a bot's level. */
  player: string;
  name: string;
}

export interface Seating {
  seats: SeatPlan[];
  teams: number;
}

/** The words for a level. A server's own bots share theirs. */
export const levelKey = (level: string): string =>
  knows(`web.bot.${level}`) ? `web.bot.${level}` : "web.bot.own";

/** The bots who could take a seat, given who has the seats before it. */
export function botOptions(menu: Menu, before: Person[]): [string, string][] {
  return menu.bots.map(({ level, character, companions }) => {
    const name = [character, ...companions][before.filter(({ bot }) => bot === level).length];
    return [level, `${name} · ${say(levelKey(level))}`];
  });
}

/** The same table for another number of players. New seats are filled like the last. */
export function resized({ seats }: Seating, players: number, teams: number): Seating {
  const { player } = seats[seats.length - 1];
  const next = (_: unknown, at: number) => seats[at] ?? { player, name: "" };
  return { seats: Array.from({ length: players }, next), teams };
}

interface Props {
  menu: Menu;
  value: Seating;
  onChange: (seating: Seating) => void;
  onPlayers: (players: number) => void;
}

export function SeatPicker({ menu, value, onChange, onPlayers }: Props) {
  const { seats, teams } = value;
  const counts = [...new Set(menu.seatings.map(({ players }) => players))];
  const teamings = menu.seatings.filter(({ players }) => players === seats.length);
  const edit = (at: number, changes: Partial<SeatPlan>) =>
    onChange({ teams, seats: seats.map((seat, n) => (n === at ? { ...seat, ...changes } : seat)) });
  const people = seats.map(({ player, name }, at) => ({
    name: player === "guest" ? null : name || say("seat.number", { number: at + 1 }),
    bot: player === "here" || player === "guest" ? null : player,
    side: teams ? at % teams : at,
  }));
  return (
    <>
      <Choice
        label={say("web.setup.players")}
        value={seats.length}
        options={counts.map((count) => [count, count])}
        onChange={onPlayers}
      />
      {teamings.length > 1 && (
        <Choice
          label={say("web.setup.teams")}
          value={teams}
          options={teamings.map(({ teams: count }) => [count, say("web.teams", { count })])}
          onChange={(teams) => onChange({ seats, teams })}
        />
      )}
      <ol class="seat-list">
        {seats.map(({ player, name }, at) => {
          const number = at + 1;
          const { bot, side } = people[at];
          return (
            <li key={at} class={teams ? `team-${side}` : ""}>
              <Portrait person={people[at]} among={people} />
              <div class="who">
                {teams > 0 && <small>{say("web.team", { number: side + 1 })}</small>}
                <Select
                  bare
                  label={say("web.seat.change", { number })}
                  value={player}
                  options={[
                    ["here", say("web.seat.person")],
                    ["guest", say("web.seat.guest")],
                    ...botOptions(menu, people.slice(0, at)),
                  ]}
                  onChange={(player) => edit(at, { player })}
                />
                {player === "here" && (
                  <Text
                    bare
                    label={say("web.seat.name", { number })}
                    placeholder={say("web.name")}
                    value={name}
                    longest={menu.longest_name}
                    onChange={(name) => edit(at, { name })}
                  />
                )}
                {bot && people.findIndex((one) => one.bot === bot) === at && (
                  <small>{say(`${levelKey(bot)}.about`)}</small>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
