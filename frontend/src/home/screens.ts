import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  together: lazy(async () => (await import("./Together")).TogetherScreen),
  me: lazy(async () => (await import("./Me")).MeScreen),
};
