import type { Screens } from "../ui/screens";
import { Join } from "./live/Join";
import { TableScreen } from "./TableScreen";

export const screens: Screens = { t: TableScreen, join: Join };
