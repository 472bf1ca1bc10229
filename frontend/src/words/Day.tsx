import { settings } from "../settings";

/** The date of a moment, given in seconds since 1970. */
export function Day({ seconds }: { seconds: number }) {
  const when = new Date(seconds * 1000);
  const { language } = settings.value;
  // Browsers know no Corsican dates, and Corsicans write theirs as in French.
  const dateStyle = language === "co" ? "short" : "medium";
  return (
    <time dateTime={when.toISOString()}>
      {when.toLocaleDateString([language, "fr"], { dateStyle })}
    </time>
  );
}
