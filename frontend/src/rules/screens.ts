import type { Screens } from "../ui/screens";
import { FinderScreen } from "./finder/Finder";
import { Setup } from "./Setup";

export const screens: Screens = { new: Setup, find: FinderScreen };
