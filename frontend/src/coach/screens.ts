import type { Screens } from "../ui/screens";
import { PortraitScreen } from "./Portrait";
import { ReviewScreen } from "./Review";

export const screens: Screens = { review: ReviewScreen, portrait: PortraitScreen };
