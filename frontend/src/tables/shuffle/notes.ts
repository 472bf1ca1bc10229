// What this device saw and sent before each deal, kept to check the shuffle afterwards.

import { randomHex, stored } from "../../stored";

export interface Note {
  commitment: string;
  entropy?: string;
}
type Deal = [match: number, deal: number];

const MOST_NOTES = 100;
const notes = stored<Record<string, Note>>("shuffles", {});
const keyOf = (table: string, deal: Deal) => [table, ...deal].join("/");

export const noteOf = (table: string, deal: Deal): Note | undefined =>
  notes.peek()[keyOf(table, deal)];

/** The first commitment seen for a deal is the one that binds the server. */
export function noteCommitment(table: string, deal: Deal, commitment: string): void {
  if (!noteOf(table, deal)) keep(table, deal, { commitment });
}

/** Return this device's randomness for a deal, drawn only once the commitment is known. */
export function contribute(table: string, deal: Deal, commitment: string): string {
  const note = { commitment, entropy: randomHex(16), ...noteOf(table, deal) };
  keep(table, deal, note);
  return note.entropy;
}

function keep(table: string, deal: Deal, note: Note): void {
  const recent = Object.entries(notes.peek()).slice(-MOST_NOTES);
  notes.value = { ...Object.fromEntries(recent), [keyOf(table, deal)]: note };
}
