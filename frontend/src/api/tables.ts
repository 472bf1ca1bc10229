import { go } from "../router";
import { settings } from "../settings";
import { contribute } from "../tables/shuffle/notes";
import { say } from "../words/voice";
import { backend } from ".";
import { placeAtOwnServer } from "./addresses";
import { ownServer } from "./servers";
import type { NewLesson, NewTable, OpenedTable } from "./wire";

export const ownName = (): string => settings.peek().name || say("seat.number", { number: 1 });

/** Open a table, seat this device's people at it, and go there. */
export async function openTable(table: NewTable, people: Map<number, string>): Promise<void> {
  const hasGuests = (table.seats ?? []).filter((seat) => seat === "human").length > people.size;
  const opened = await (hasGuests ? await ownServer() : backend).openTable({ body: table });
  if (hasGuests) placeAtOwnServer(opened.id);
  await enter(opened, people);
}

export async function openLesson(rules: NewLesson["rules"]): Promise<void> {
  await enter(await backend.openLesson({ body: { rules } }), new Map([[null, ownName()]]));
}

async function enter({ id, commitment }: OpenedTable, people: Map<number | null, string>) {
  const entropy = contribute(id, [1, 1], commitment);
  for (const [seat, name] of people) {
    await backend.sitDown({ id, body: { name, seat, entropy } });
  }
  go(`t/${id}`);
}
