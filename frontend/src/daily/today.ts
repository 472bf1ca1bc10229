import { useEffect, useState } from "preact/hooks";
import { dateWords } from "../words/Day";

const CHECK_MS = 30_000;

/** The player's own date, as 2026-12-31, or that of some days ago. */
export function localDay(back = 0): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back);
  return new Date(day).toISOString().slice(0, 10);
}

/** Today's date. It turns at midnight, and when a phone wakes on another day. */
export function useToday(): string {
  const [today, setToday] = useState(localDay());
  useEffect(() => {
    const check = () => setToday(localDay());
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today;
}

export const dayWords = (day: string): string => dateWords(new Date(`${day}T12:00`));
