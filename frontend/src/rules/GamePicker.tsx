import { useId, useRef, useState } from "preact/hooks";
import { backend } from "../api";
import type { KeptRules, Menu, RulesInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { say } from "../words/voice";
import { named, type RulesChoice, sameRules } from "./choice";
import { rulesName, rulesSummary } from "./RulesText";

const CORSICAN_GAMES = 2;

interface Props {
  menu: Menu;
  value: RulesChoice;
  onChange: (rules: RulesInfo) => void;
  /** This device's own rules, and what to call once one is deleted. */
  kept?: KeptRules[];
  onForgotten?: () => void;
}

/** Chooses among the named games, and the rules that this device keeps. */
export function GamePicker({ menu, value, onChange, kept = [], onForgotten }: Props) {
  const group = useId();
  const [doomed, setDoomed] = useState<KeptRules>();
  const listed = [...kept, ...menu.presets].map(({ rules }) => rules);
  const matching = listed.filter((rules) => sameRules(rules, value));
  const ticked = matching.find(({ base }) => base === value.base) ?? matching[0];
  // Changed rules get a line of their own, which stays so that a tap on another game loses nothing.
  const changed = useRef<RulesInfo>(undefined);
  if (!ticked) changed.current = described(value, menu);
  const edited = changed.current;
  const unlisted = edited && !listed.some((rules) => sameRules(rules, edited)) && edited;
  const game = (rules: RulesInfo) => (
    <label key={rules === unlisted ? "" : rulesName(rules)} class="game">
      <input
        class="cover"
        type="radio"
        name={group}
        checked={rules === (ticked ?? unlisted)}
        onChange={() => onChange(rules)}
      />
      <strong>{rulesName(rules)}</strong> <small>{rulesSummary(rules)}</small>
    </label>
  );
  const presets = menu.presets.map(({ rules }) => game(rules));
  const chosen = menu.presets.findIndex(({ rules }) => rules === ticked);
  // Once open, the other games stay open, so that nothing moves under a finger.
  const unfolded = useRef(false);
  unfolded.current ||= chosen >= CORSICAN_GAMES;
  return (
    <div role="radiogroup" aria-label={say("web.setup.game")} class="games">
      {presets.slice(0, CORSICAN_GAMES)}
      {kept.map(({ id, rules }) => (
        <div key={id} class="kept">
          {game(rules)}
          <Button
            kind="quiet"
            icon="trash"
            label={say("web.forget", { name: rules.name })}
            onClick={() => setDoomed({ id, rules })}
          />
        </div>
      ))}
      {unlisted && game(unlisted)}
      <details class="fold" open={unfolded.current || undefined}>
        <summary>{say("web.setup.other_games")}</summary>
        <div class="games">{presets.slice(CORSICAN_GAMES)}</div>
      </details>
      {doomed && (
        <Confirm
          title={say("web.forget", { name: doomed.rules.name })}
          verb={say("keeper.erase")}
          action={() => backend.discardRules({ id: doomed.id }).then(onForgotten)}
          onClose={() => setDoomed(undefined)}
        >
          {say("keeper.for_good")}
        </Confirm>
      )}
    </div>
  );
}

/** The choice as a line of the list: its game, and what differs from it. */
function described(choice: RulesChoice, { presets }: Menu): RulesInfo {
  const { rules } = presets.find(({ name }) => name === choice.base) ?? presets[0];
  const { options } = choice;
  const changes = Object.entries(options).filter(([name, value]) => rules.options[name] !== value);
  return {
    ...rules,
    name: named(choice).name ?? null,
    options,
    changes: Object.fromEntries(changes),
  };
}
