import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  new: lazy(async () => (await import("./Setup")).Setup),
  find: lazy(async () => (await import("./finder/Finder")).FinderScreen),
};
