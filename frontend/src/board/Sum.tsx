import { useEffect } from "preact/hooks";
import { useCardValue } from "../cards/Card";
import { announce } from "../ui/announcer";
import { and, capital, say } from "../words/voice";
import type { Picking } from "./picking";

/** The catalogue spells the numbers that a capture can reach. */
const spelt = (number: number) => say("count.numbers").split(", ")[number - 1] ?? `${number}`;
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

export const hasSum = ({ counting, picked, missed }: Picking): boolean =>
  counting && (picked.length > 0 || Boolean(missed));

/** What the picked cards add up to, in figures and in words, and a kind word if it is no move. */
export function Sum({ picking, fifteens }: { picking: Picking; fifteens?: boolean }) {
  const worth = useCardValue();
  const { raised, picked, missed, choices } = picking;
  const terms = picked.map(worth);
  const sum = total(terms);
  const params = { terms: and(terms.map(spelt)), sum: spelt(sum) };
  const sentences = terms.length > 1 ? [capital(say("count.sum", params))] : [];
  if (terms.length === 1) sentences.push(`${capital(params.sum)}.`);
  if (fifteens && raised && terms.length) {
    sentences.push(say("count.with_yours", { sum: spelt(sum + worth(raised)) }));
  }
  if (missed) {
    const sumFits = choices.some(
      ({ card, taken }) => card === raised && total(taken.map(worth)) === sum,
    );
    sentences.push(say(!sum ? "count.look_again" : sumFits ? "count.fewer" : "count.not_quite"));
  }
  const words = sentences.join(" ");
  useEffect(() => announce(words), [words]);
  return (
    <p class={`caption sum${missed ? " missed" : ""}`}>
      {terms.length > 1 && !missed && <b>{`${terms.join(" + ")} = ${sum}`}</b>} {words}
    </p>
  );
}
