import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  contests: lazy(async () => (await import("./Contests")).ContestsScreen),
  contest: lazy(async () => (await import("./Phone")).PhoneScreen),
};
