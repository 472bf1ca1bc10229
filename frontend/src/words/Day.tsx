import { settings } from "../settings";

export function dateWords(when: Date): string {
  const { language } = settings.value;
  // Browsers know no Corsican dates, and Corsicans write theirs as in French.
  const dateStyle = language === "co" ? "short" : "medium";
  return when.toLocaleDateString([language, "fr"], { dateStyle });
}

/** The date of a moment, given in seconds since 1970. */
export function Day({ seconds }: { seconds: number }) {
  const when = new Date(seconds * 1000);
  return <time dateTime={when.toISOString()}>{dateWords(when)}</time>;
}
