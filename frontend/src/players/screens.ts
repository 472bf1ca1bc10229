import type { Screens } from "../ui/screens";
import { ProfileScreen } from "./ProfileScreen";

export const screens: Screens = { profile: ProfileScreen };
