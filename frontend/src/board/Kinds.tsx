import { Chips } from "../cards/Card";
import { say } from "../words/voice";
import type { Picking } from "./picking";

const MOST_NAMED = 4;

const openTo = ({ choices, raised, picked }: Picking) =>
  choices.filter(
    ({ card, taken, kind }) =>
      card === raised && kind && picked.every((one) => taken.includes(one)),
  );

/** Whether the raised card can take both by its value and by fifteen. */
export const hasKinds = (picking: Picking): boolean =>
  !picking.counting && new Set(openTo(picking).map(({ kind }) => kind === "fifteen")).size > 1;

/** Says which of its captures is which. A tap on one plays it. */
export function Kinds({ picking }: { picking: Picking }) {
  const all = openTo(picking);
  const rank = (choice: (typeof all)[0]) =>
    all.filter(({ kind }) => kind === choice.kind).indexOf(choice);
  const named = [...all].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_NAMED);
  return (
    <div class="caption kinds">
      {named.map((choice) => (
        <button key={choice.move} type="button" onClick={() => picking.finish(choice)}>
          <small>{say(`capture.${choice.kind}`)}</small> <Chips cards={choice.taken} />
        </button>
      ))}
    </div>
  );
}
