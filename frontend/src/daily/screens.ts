import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  daily: lazy(async () => (await import("./Daily")).DailyScreen),
};
