import { backend } from "../../api";
import type { Sheet, TableState } from "../../api/wire";
import { useLoaded } from "../../ui/requests";
import { noteOf } from "./notes";
import { ShuffleCheck } from "./ShuffleCheck";

/** The check of a live table's score sheet, against the plays of that very deal. */
export function SheetShuffle({ state, sheet }: { state: TableState; sheet: Sheet }) {
  const { id, rules, seats, view } = state;
  const { proof, deck, match_number: number, deal_number: deal } = sheet;
  // Someone who comes back late no longer has that deal's plays on the table.
  const onTable = state.match_number === number && state.deal_number === deal;
  const { value, problem } = useLoaded(
    async () => (onTable ? undefined : (await backend.replay({ id, number, deal })).deals[0]),
    [number, deal, onTable],
  );
  const fetched = value?.sheet.match_number === number && value.sheet.deal_number === deal;
  const plays = onTable ? view.plays : fetched ? value.plays : undefined;
  if (!proof || !(plays || problem)) return null;
  const note = noteOf(id, [number, deal]);
  return <ShuffleCheck {...{ proof, deck, plays, note, rules }} players={seats.length} />;
}
