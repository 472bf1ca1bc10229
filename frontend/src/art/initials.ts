import type { Person } from "../board/scene";

const letters = (name: string): string[] => name.match(/[\p{L}\p{N}]/gu) ?? [[...name][0] ?? "?"];

function start(name: string, length: number): string {
  const [first, ...rest] = letters(name);
  return (
    first.toUpperCase() +
    rest
      .slice(0, length - 1)
      .join("")
      .toLowerCase()
  );
}

const ofWords = (name: string) =>
  name
    .split(/[\s'’-]+/)
    .slice(0, 2)
    .map((word) => (word ? start(word, 1) : ""))
    .join("");

/** Shortest first. */
const SHORTENINGS = [ofWords, ...[2, 3, 4].map((length) => (name: string) => start(name, length))];

/** A person's initial, with as much more as tells them from the others at the table. */
export function initials(people: Person[], person: Person): string {
  const own = person.name ?? "";
  const initial = start(own, 1);
  const rivals = people
    .flatMap((other) => (other.name !== own && !other.bot && other.name) || [])
    .filter((name) => start(name, 1) === initial);
  if (!rivals.length) return initial;
  const telling = SHORTENINGS.find(
    (short) => short(own) !== initial && rivals.every((name) => short(name) !== short(own)),
  );
  return telling?.(own) ?? `${initial}${people.indexOf(person) + 1}`;
}
