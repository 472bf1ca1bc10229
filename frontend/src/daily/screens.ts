import type { Screens } from "../ui/screens";
import { DailyScreen } from "./Daily";

export const screens: Screens = { daily: DailyScreen };
