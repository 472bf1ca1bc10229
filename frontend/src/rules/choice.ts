import { backend } from "../api";
import type { NamedRules, RulesInfo } from "../api/wire";

/** Rules as they are being chosen. Only the server can tell whether they play. */
export interface RulesChoice {
  name: string | null;
  base: string;
  options: RulesInfo["options"];
}

export const named = ({ name, base, options }: RulesChoice): NamedRules => ({
  name: name?.trim() || null,
  rules: { base, ...options },
});

export const check = (rules: NamedRules) => backend.checkRules({ body: rules });

/** Whether the two are the same game under the same name. */
export const sameRules = (a: RulesChoice, b: RulesChoice): boolean =>
  named(a).name === named(b).name &&
  Object.keys(a.options).every((option) => a.options[option] === b.options[option]);

/** Rules as a link holds them, and as the player's settings do. */
export function rulesQuery({ name, base, changes }: RulesInfo): string {
  const query = new URLSearchParams({ ...(name && { name }), base });
  for (const [option, value] of Object.entries(changes)) query.set(option, String(value));
  return `${query}`;
}

/** The route that sets up a game with these rules. */
export const rulesPath = (rules: RulesInfo, screen = "new"): string =>
  `${screen}?${rulesQuery(rules)}`;

export const rulesLink = (rules: RulesInfo): string =>
  `${location.origin}${location.pathname}#/${rulesPath(rules)}`;

export function rulesInLink(query: URLSearchParams): NamedRules | undefined {
  const { name = null, ...rules } = Object.fromEntries(query);
  return Object.keys(rules).length ? { name, rules } : undefined;
}
