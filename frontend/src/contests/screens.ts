import type { Screens } from "../ui/screens";
import { ContestsScreen } from "./Contests";
import { PhoneScreen } from "./Phone";

export const screens: Screens = { contests: ContestsScreen, contest: PhoneScreen };
