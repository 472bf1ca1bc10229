import type { Screens } from "../ui/screens";
import { ServerScreen } from "./ServerScreen";

export const screens: Screens = { server: ServerScreen };
