import type { Menu, SeatingInfo } from "../api/wire";
import { Select } from "../ui/fields";
import { say } from "../words/voice";

interface Props {
  menu: Menu;
  value: SeatingInfo;
  onChange: (seating: SeatingInfo) => void;
}

const keyOf = ({ players, teams }: SeatingInfo) => `${players}/${teams}`;

export function SeatingChoice({ menu: { seatings }, value, onChange }: Props) {
  return (
    <Select
      label={say("web.setup.players")}
      value={keyOf(value)}
      options={seatings.map((one) => [
        keyOf(one),
        say(one.teams ? "seating.in_teams" : "seating.alone", { ...one }),
      ])}
      onChange={(key) => onChange(seatings.find((one) => keyOf(one) === key) ?? value)}
    />
  );
}
