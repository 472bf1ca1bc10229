import type { RulesInfo, TypedPosition } from "../api/wire";
import { stored } from "../stored";

export type Cards = Omit<TypedPosition, "rules">;

/** The position in the editor. With no rules of its own, it follows the player's game. */
export const typed = stored<{ cards: Cards; rules?: RulesInfo }>("position", {
  cards: { hand: [], table: [] },
});
