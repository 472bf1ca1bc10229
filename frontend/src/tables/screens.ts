import type { Screens } from "../ui/screens";
import { Join } from "./live/Join";
import { TableScreen } from "./TableScreen";

// These come with the first load, so that a first deal or an invitation waits for nothing.
export const screens: Screens = { t: TableScreen, join: Join };
