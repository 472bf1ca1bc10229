import type { Screens } from "../ui/screens";
import { MeScreen } from "./Me";
import { TogetherScreen } from "./Together";

export const screens: Screens = { together: TogetherScreen, me: MeScreen };
