import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  profile: lazy(async () => (await import("./ProfileScreen")).ProfileScreen),
};
