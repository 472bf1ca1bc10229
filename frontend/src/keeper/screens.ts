import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  score: lazy(async () => (await import("./Scores")).KeeperScreen),
  ruling: lazy(async () => (await import("./Ruling")).RulingScreen),
};
