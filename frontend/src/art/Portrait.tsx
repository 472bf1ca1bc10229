import type { Person } from "../board/scene";
import { companion } from "./companions";
import { initials } from "./initials";
import { INK, stroke } from "./look";
import { REGULARS } from "./regulars";
import { VILLAGERS } from "./villagers";

const ALIASES: Record<string, string> = { "tour-10": "champion" };

interface Props {
  person: Person;
  /** The whole table, so that bots of one level each get a face of their own. */
  among?: Person[];
}

/** A bot's face, a person's initial, or an empty chair. */
export function Portrait({ person, among = [person] }: Props) {
  const { name, bot, side } = person;
  if (!bot) {
    const initial = initials(among, person);
    const size = Math.min(34, 76 / (initial.length + 0.8));
    return (
      <svg
        class={`portrait ${name ? `hue-${side}` : "vacant"}`}
        viewBox="0 0 64 64"
        aria-hidden="true"
      >
        <text x="32" y={32 + size * 0.35} font-size={size}>
          {initial}
        </text>
      </svg>
    );
  }
  const level = bot in REGULARS ? bot : bot in VILLAGERS ? "ismcts" : (ALIASES[bot] ?? "novice");
  const nth = among.filter((other) => other.bot === bot).indexOf(person);
  const { wall, coat, skin, features } =
    nth > 0 ? companion(level, nth) : (VILLAGERS[bot] ?? REGULARS[level]);
  return (
    <svg class="portrait" viewBox="3 3 58 58" stroke-linecap="round" aria-hidden="true">
      <path d="M0 0h64v64H0z" fill={wall} />
      <path d="M8 66q2-16 18-17h12q16 1 18 17z" fill={coat} />
      <g fill={skin}>
        <path d="M27 42h10v8q-5 3-10 0z" />
        <ellipse cx="32" cy="31.5" rx="13.5" ry="16" />
        <ellipse cx="32" cy="33" rx="16" ry="3.5" />
      </g>
      <path d="M26.5 31.500v.6M37.5 31.500v.6" {...stroke(INK, 2.8)} />
      <path d="M30.5 36q1.5 1.2 3 0" {...stroke("#b9784a", 1.4)} />
      {features}
    </svg>
  );
}
