import { backend } from "../api";
import { knownMatches } from "../device/knownMatches";
import { site } from "../device/site";
import { useLoaded } from "../ui/requests";
import { arrivals } from "./copy";
import { withServers } from "./listed";

export const PAGE = 30;

/** The player's matches, wherever they live. `known` also stands for them while Python starts. */
export function useMatches() {
  const loaded = useLoaded(() => backend.listMatches({ limit: PAGE }), [arrivals.value]);
  if (!site) return { ...loaded, known: loaded.value };
  return { ...loaded, known: withServers(loaded.value ?? knownMatches()) };
}
