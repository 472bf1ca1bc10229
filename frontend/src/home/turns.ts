import { effect } from "@preact/signals";
import { stored } from "../stored";

/** The tables at which friends wait for this device, as far as it last heard. */
const turns = stored("turns", { tables: [] as string[] });

effect(() => {
  // Only an installed app has a badge, and it may lack the permission.
  navigator.setAppBadge?.(turns.value.tables.length).catch(() => {});
});

export function noteTurns(tables: string[]): void {
  if (tables.join() !== turns.peek().tables.join()) turns.value = { tables };
}

export function noteTurn(table: string, waiting: boolean): void {
  const others = turns.peek().tables.filter((each) => each !== table);
  noteTurns(waiting ? [...others, table] : others);
}
