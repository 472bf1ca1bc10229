// What the organiser has typed before the draw. It outlives the tab: registration takes an hour.

import type { ContestInfo, Forecast, RulesInfo } from "../api/wire";
import { stored } from "../stored";

export interface Form {
  title: string;
  list: string;
  team_size: number;
  /** Null stands for the player's own game, one table for each match, or our guess. */
  rules: RulesInfo | null;
  tables: number | null;
  minutes_a_match: number | null;
  hours: number;
  start: string | null;
  /** The format that was chosen over the suggestion, by `formatName`. */
  format: string | null;
  rounds: number | null;
  pool_size: number;
  best_of: number;
  final_target: number | null;
}

export const BLANK: Form = {
  title: "",
  list: "",
  team_size: 2,
  rules: null,
  tables: null,
  minutes_a_match: null,
  hours: 6,
  start: null,
  format: null,
  rounds: null,
  pool_size: 4,
  best_of: 1,
  final_target: null,
};

export const form = stored<Form>("contest-form", BLANK);

export function fill(changes: Partial<Form>): void {
  form.value = { ...form.peek(), ...changes };
}

export const formatName = ({ format, consolation }: Pick<Forecast, "format" | "consolation">) =>
  consolation ? `${format}.consolation` : format;

/** Put a contest back as it was before its draw. */
export function reopen(contest: ContestInfo, list: string): void {
  const { title, team_size, rules, tables, rounds, pool_size, best_of, final_target } = contest;
  const kept = { title, team_size, rules, tables, rounds, pool_size, best_of, final_target };
  form.value = { ...BLANK, ...kept, list, format: formatName(contest) };
}
