import type { Screens } from "../ui/screens";
import { Matches } from "./Matches";
import { ReplayScreen } from "./ReplayScreen";

export const screens: Screens = { matches: Matches, replay: ReplayScreen };
