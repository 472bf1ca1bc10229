import { backend } from "../../api";
import type { TableState } from "../../api/wire";
import { sideNames } from "../../board/names";
import { Dialog } from "../../ui/Dialog";
import { Problem, useLoaded } from "../../ui/requests";
import { say } from "../../words/voice";
import { ScoreSheet, Totals } from "./ScoreSheet";

/** The sheet of the deal before this one, to read again. */
export function LastSheet(props: { state: TableState; you: number | null; onClose: () => void }) {
  const { id, match_number: number, deal_number, seats, rules } = props.state;
  const deal = deal_number - 1;
  const { value, problem } = useLoaded(() => backend.replay({ id, number, deal }), [deal]);
  const sheet = value?.deals[0].sheet;
  const names = sideNames(seats, props.you);
  return (
    <Dialog class="bill" title={say("sheet.deal", { number: deal })} onClose={props.onClose}>
      <Problem message={problem} />
      {sheet && (
        <>
          <Totals names={names} sheet={sheet} target={+rules.options.target} />
          <ScoreSheet result={sheet.result} names={names} />
        </>
      )}
    </Dialog>
  );
}
