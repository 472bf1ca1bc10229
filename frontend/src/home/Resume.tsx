import { useEffect } from "preact/hooks";
import type { TableSummary } from "../api/wire";
import { amongFriends, MatchLine, outcome } from "../results/MatchLine";
import { useMatches } from "../servers/matches";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/Page";
import { and, say } from "../words/voice";
import { noteTurns } from "./turns";

const REFRESH_MS = 15_000;
const RESULT_SECONDS = 7 * 24 * 3600;
const MOST_ALONE = 2;
const MOST_OTHERS = 3;

/** The tables that Home offers. It keeps them, the title and the app's badge up to date. */
export function useResumable() {
  const { value, known: listed, problem, reload } = useMatches();
  const tables = listed && offered(listed);
  const shared = tables?.filter(amongFriends) ?? [];
  const waiting = shared.filter((table) => table.your_turn).map(({ id }) => id);
  useTitle(waiting.length ? say("friends.title", { count: waiting.length }) : undefined);
  useEffect(() => value && noteTurns(waiting), [value]);
  useEffect(() => {
    if (!shared.length) return;
    const timer = setInterval(reload, REFRESH_MS);
    document.addEventListener("visibilitychange", reload);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", reload);
    };
  }, [shared.length > 0]);
  return { tables, isNew: listed?.length === 0, problem };
}

/** Those that wait for you come first. Games against bots never push a friend's table out. */
function offered(matches: TableSummary[]): TableSummary[] {
  const tables = matches.filter(
    (one) => !one.copy && matches.find(({ id }) => id === one.id) === one,
  );
  const alone = tables.filter(
    (table) => !amongFriends(table) && (table.phase !== "over" || table.permanent),
  );
  const shared = tables.filter(amongFriends);
  const resting = shared.filter((table) => !table.your_turn);
  const lasts = (table: TableSummary) => table.permanent || (table.slow && table.phase !== "over");
  const isNews = (table: TableSummary) =>
    table.phase !== "over" || Date.now() / 1000 - table.updated_at < RESULT_SECONDS;
  return [
    ...shared.filter((table) => table.your_turn),
    ...alone.filter((table, at) => at < MOST_ALONE || table.permanent),
    ...resting.filter(lasts),
    ...resting.filter((table) => !lasts(table) && isNews(table)).slice(0, MOST_OTHERS),
  ];
}

export function Resume({ table, among }: { table: TableSummary; among: TableSummary[] }) {
  const shared = amongFriends(table);
  const kind = !shared ? "" : table.your_turn ? " waits" : " rests";
  const isLatest = among.find((other) => !amongFriends(other)) === table;
  const lead = shared
    ? news(table).filter(Boolean).join(" · ")
    : say(isLatest ? "web.resume" : "home.resume.earlier");
  return (
    <a class={`resume${kind}`} href={`#/t/${table.id}`}>
      <MatchLine match={table} lead={lead} />
      <Icon name="next" />
    </a>
  );
}

function news(table: TableSummary): string[] {
  const { phase, awaited, rematch, your_turn } = table;
  const names = (seats: number[]) => and(seats.flatMap((seat) => table.names[seat] ?? []));
  const waiting = awaited.length ? say("web.sheet.waiting", { names: names(awaited) }) : "";
  if (phase === "over") {
    const asked = say("friends.rematch", { names: names(rematch), count: rematch.length });
    return [outcome(table), your_turn ? (rematch.length ? asked : say("web.rematch")) : waiting];
  }
  const yours = {
    lobby: "friends.home.deal",
    playing: "web.turn.yours",
    sheet: "friends.home.sheet",
  };
  if (your_turn) return [say(yours[phase])];
  return [waiting || say(table.names.includes(null) ? "friends.home.lobby" : "web.resume")];
}
