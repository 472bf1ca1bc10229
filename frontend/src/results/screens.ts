import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  matches: lazy(async () => (await import("./Matches")).Matches),
  replay: lazy(async () => (await import("./ReplayScreen")).ReplayScreen),
};
