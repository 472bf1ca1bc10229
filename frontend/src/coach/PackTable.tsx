import type { ComponentChildren } from "preact";
import type { RulesInfo } from "../api/wire";
import { Chip } from "../cards/Card";
import { Suit } from "../cards/suits";
import { say } from "../words/voice";
import { packOf, SUITS } from "./pack";

interface Props {
  rules: RulesInfo;
  caption: ComponentChildren;
  shows: (card: string) => boolean;
}

/** The pack by suit and rank, with some of its cards in place, and how many of each rank. */
export function PackTable({ rules, caption, shows }: Props) {
  const ranks = [...new Set(packOf(rules).map(([rank]) => rank))];
  return (
    <table class="still-out">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {ranks.map((rank) => (
            <th key={rank} scope="col">
              {say(`letter.${rank}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SUITS.map((suit) => (
          <tr key={suit}>
            {ranks.map((rank) => (
              <td key={rank}>
                {shows(rank + suit) ? <Chip card={rank + suit} /> : <Suit suit={suit} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          {ranks.map((rank) => (
            <td key={rank}>{SUITS.filter((suit) => shows(rank + suit)).length}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
