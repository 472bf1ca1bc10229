import type { RulesInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { Dialog } from "../ui/Dialog";
import { say } from "../words/voice";

export type Value = RulesInfo["options"][string];

const SECTIONS = {
  cards: ["pack", "courts", "hand_size", "table_size", "redeal"],
  taking: ["capture", "must_capture", "fewest_cards", "ace_takes_all"],
  sweeps: ["last_sweep", "opening_fifteen"],
  points: ["coins", "primiera", "primiera_cancel", "primiera_all_suits", "napola", "re_bello"],
  match: ["target", "misere"],
};
const BASICS: Record<string, string[]> = {
  taking: ["turn", "leftovers"],
  sweeps: ["sweep"],
  points: ["points"],
};

/** The options under their headings. One that the page has not heard of goes under the last. */
export function sections(options: RulesInfo["options"]): [string, string[]][] {
  const known = Object.values(SECTIONS).flat();
  const others = Object.keys(options).filter((name) => !known.includes(name));
  return Object.entries({ ...SECTIONS, match: [...SECTIONS.match, ...others] });
}

/** Whether the other options leave this one without effect, so that it need not be mentioned. */
export function isIdle(name: string, options: RulesInfo["options"]): boolean {
  if (name === "opening_fifteen") return options.capture !== "fifteen" && !options[name];
  return name === (options.primiera === "points" ? "primiera_cancel" : "primiera_all_suits");
}

export function optionSentence(name: string, value: Value): string {
  if (typeof value === "number" && name !== "pack") {
    return say(`option.${name}.is`, { count: value });
  }
  if (name === "primiera" && value !== "points") {
    const [first, ...rest] = `${value}`.split("-").map((rank) => say(`ranks.${rank}`));
    return say("option.primiera.is", { count: 1 + rest.length, first, rest });
  }
  return say(`option.${name}.${value}`);
}

export function rulesName({ name, base, changes }: RulesInfo): string {
  const game = say(`preset.${base}`);
  return name ?? (Object.keys(changes).length ? say("web.rules.changed", { game }) : game);
}

/** What sets these rules apart, in a sentence or a few. */
export function rulesSummary({ base, changes }: RulesInfo): string {
  const changed = Object.entries(changes).map(([name, value]) => optionSentence(name, value));
  return changed.length
    ? say("web.rules.like", { game: say(`preset.${base}`), changes: changed.join(" ") })
    : say(`preset.${base}.about`);
}

/** The rules in force, whole. */
export function RulesText({ rules }: { rules: RulesInfo }) {
  const { options, changes } = rules;
  const worthSaying = (name: string) =>
    !isIdle(name, options) &&
    (name in changes || name === "last_sweep" || ![false, "no"].includes(options[name] as string));
  return (
    <div class="rules-text">
      {sections(options).map(([section, names]) => (
        <div key={section}>
          <h3>{say(`web.rules.${section}`)}</h3>
          <ul>
            {BASICS[section]?.map((basic) => (
              <li key={basic}>{say(`rules.basics.${basic}`)}</li>
            ))}
            {names.filter(worthSaying).map((name) => (
              <li key={name} class={name in changes ? "changed" : ""}>
                {optionSentence(name, options[name])}{" "}
                {name === "courts" && <Chips cards={["JD", "QD", "KD"]} />}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function RulesDialog({ rules, onClose }: { rules: RulesInfo; onClose: () => void }) {
  return (
    <Dialog title={rulesName(rules)} onClose={onClose}>
      <RulesText rules={rules} />
    </Dialog>
  );
}
