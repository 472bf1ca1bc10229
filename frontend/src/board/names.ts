import type { DeclarationInfo, PlayInfo, ViewInfo } from "../api/wire";
import { SETTEBELLO, WILD_SEVEN } from "../cards/suits";
import { settings } from "../settings";
import { and, type Message, say } from "../words/voice";
import { type Person, sideCount } from "./scene";

// `you` is the seat that is addressed as "you": none for spectators, or on a shared device.

export function seatName(people: Person[], seat: number, you: number | null = null): string {
  return seat === you ? say("seat.you") : (people[seat].name ?? say("web.seat.free"));
}

export function sideNames(people: Person[], you: number | null = null): string[] {
  const sides = sideCount(people);
  return Array.from({ length: sides }, (_, side) => {
    const seats = [...people.keys()].filter((seat) => people[seat].side === side);
    if (you !== null && seats.length > 1) {
      if (seats.includes(you)) return say("web.side.us");
      if (sides === 2) return say("web.side.them");
    }
    return and(seats.map((seat) => seatName(people, seat, you)));
  });
}

export function playWords(play: PlayInfo, people: Person[], you: number | null): Message {
  const name = seatName(people, play.seat);
  if (!play.by) return moveWords(play, play.seat === you ? null : name);
  const bot = play.seat === you ? say("friends.bot_for_you") : say("friends.bot_for", { name });
  const words = moveWords(play, bot);
  return play.by === "clock" ? { key: "friends.time_up", params: { play: words } } : words;
}

/** With no name, the move is "yours". */
function moveWords(play: PlayInfo, name: string | null): Message {
  const verb = play.taken.length ? "take" : "lay";
  const key = name === null ? `play.you_${verb}` : `play.${verb}`;
  const words = { key, params: { ...play, name } };
  if (play.sweep) return { key: "web.swept", params: { play: words } };
  if (verb === "lay" || ![play.card, ...play.taken].includes(SETTEBELLO)) return words;
  return { key: "web.seven_taken", params: { play: words, seven: sevenName() } };
}

export function declarationWords(made: DeclarationInfo, people: Person[], you: number | null) {
  const { seat, kind, points: count, wild_rank: rank } = made;
  const what = `${say(`declaration.${kind}`)} (${say(`declaration.${kind}.about`)})`;
  const key = seat === you ? "declaration.you_made" : "declaration.made";
  const first: Message = { key, params: { name: seatName(people, seat), what, count } };
  const second = { key: "declaration.wild", params: { card: WILD_SEVEN, rank } };
  return rank ? { key: "why.both", params: { first, second } } : first;
}

/** The table and the hand, for the ear. */
export function turnWords({ hand, table }: ViewInfo, key = "web.turn.aloud"): Message {
  const cloth = {
    key: table.length ? "web.table.holds" : "web.table.empty",
    params: { cards: table },
  };
  return { key, params: { table: cloth, hand } };
}

export function sevenName(): string {
  return settings.value.seven || say("point.settebello");
}

export function winnerWords(people: Person[], winner: number, you: number | null): string {
  if (you !== null && people[you].side === winner) return say("match.you_won");
  const count = people.filter((person) => person.side === winner).length;
  return say("match.won", { name: sideNames(people)[winner], count });
}
