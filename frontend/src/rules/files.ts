// A file that is opened on the wrong screen leads to the right one.

import { backend } from "../api";
import type { RulesInfo } from "../api/wire";
import { go } from "../router";
import { rulesPath } from "./choice";

const readRules = (file: File) => backend.readRuleFile({ name: file.name, body: file });

async function replay(file: File): Promise<void> {
  const { id } = await backend.keepRecord({ name: file.name, body: file });
  go(`replay/${id}/1/0`);
}

/** If the file is of neither kind, the refusal is the one for the kind that was asked for. */
const either = (asked: Promise<void>, other: () => Promise<void>) =>
  asked.catch((refusal) => other().catch(() => Promise.reject(refusal)));

export const openRecord = (file: File) =>
  either(replay(file), async () => go(rulesPath(await readRules(file))));

export const openRules = (file: File, choose: (rules: RulesInfo) => void) =>
  either(readRules(file).then(choose), () => replay(file));
