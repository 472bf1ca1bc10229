import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  review: lazy(async () => (await import("./Review")).ReviewScreen),
  portrait: lazy(async () => (await import("./Portrait")).PortraitScreen),
};
