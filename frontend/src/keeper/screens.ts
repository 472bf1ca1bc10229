import type { Screens } from "../ui/screens";
import { RulingScreen } from "./Ruling";
import { KeeperScreen } from "./Scores";

export const screens: Screens = { score: KeeperScreen, ruling: RulingScreen };
