// A file that is opened on the wrong screen leads to the right one.

import { signal } from "@preact/signals";
import { backend } from "../api";
import type { MatchReplay, RulesInfo } from "../api/wire";
import { go, route } from "../router";
import { say } from "../words/voice";
import { rulesPath } from "./choice";

/** The record that My matches is replaying. */
export const openedRecord = signal<MatchReplay | undefined>(undefined);

const readRules = (file: File) => backend.readRuleFile({ name: file.name, body: file });

async function replay(file: File): Promise<void> {
  const record = await backend.openRecord({ name: file.name, body: file });
  const players = record.players.map((player, seat) => ({
    ...player,
    name: player.name || say("seat.number", { number: seat + 1 }),
  }));
  openedRecord.value = { ...record, players };
  if (route.peek().path[0] !== "matches") go("matches");
}

/** If the file is of neither kind, the refusal is the one for the kind that was asked for. */
const either = (asked: Promise<void>, other: () => Promise<void>) =>
  asked.catch((refusal) => other().catch(() => Promise.reject(refusal)));

export const openRecord = (file: File) =>
  either(replay(file), async () => go(rulesPath(await readRules(file))));

export const openRules = (file: File, choose: (rules: RulesInfo) => void) =>
  either(readRules(file).then(choose), () => replay(file));
