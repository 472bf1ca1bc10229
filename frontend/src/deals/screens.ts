import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  position: lazy(async () => (await import("./Editor")).EditorScreen),
  enter: lazy(async () => (await import("./Entering")).EnteringScreen),
  sets: lazy(async () => (await import("./Sets")).SetsScreen),
  d: lazy(async () => (await import("./Link")).LinkScreen),
};
