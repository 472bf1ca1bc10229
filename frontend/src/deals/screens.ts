import type { Screens } from "../ui/screens";
import { EditorScreen } from "./Editor";
import { EnteringScreen } from "./Entering";
import { LinkScreen } from "./Link";
import { SetsScreen } from "./Sets";

export const screens: Screens = {
  position: EditorScreen,
  enter: EnteringScreen,
  sets: SetsScreen,
  d: LinkScreen,
};
