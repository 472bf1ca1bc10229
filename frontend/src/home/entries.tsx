// The lines in the menus, which say what today holds.

import { backend } from "../api";
import { useToday } from "../daily/today";
import { Entry } from "../ui/Button";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";

const UNBROKEN_DASH = "–\u2060";

export const toCoach = () => ({ href: "#/coach", label: say("coach.title") });

export function useDay() {
  const day = useToday();
  return { day, ...useLoaded(() => backend.lookAtDay({ day }), [day]) };
}

export function DailyEntry() {
  const { value } = useDay();
  const about = value?.result
    ? say("daily.line.done", { score: value.result.totals.join(UNBROKEN_DASH) })
    : value?.streak
      ? say("daily.streak.days", { count: value.streak })
      : say("daily.line");
  return <Entry icon="sun" href="#/daily" title={say("daily.title")} about={about} />;
}

export function useDueWords(): string | undefined {
  const today = useToday();
  const count = useLoaded(() => backend.listMistakes({ today }), [today]).value?.due.length;
  return count ? say("mistakes.line.due", { count }) : undefined;
}

export function MistakesEntry() {
  const about = useDueWords() ?? say("mistakes.line");
  return <Entry icon="undo" href="#/mistakes" title={say("mistakes.title")} about={about} />;
}
