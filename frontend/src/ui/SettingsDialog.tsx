import { useState } from "preact/hooks";
import { getMenu } from "../api";
import { PackChoice } from "../cards/PackChoice";
import { change, PACES, SEVEN_NAMES, settings } from "../settings";
import { LANGUAGES, type Language } from "../words/languages";
import { say } from "../words/voice";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Choice, Select, Switch, Text } from "./fields";
import { useLoaded } from "./requests";
import { canSpeak, sayAloud } from "./speech";

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="settings" label={say("web.settings")} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function LanguageChoice() {
  return (
    <Choice
      label={say("web.settings.language")}
      value={settings.value.language}
      options={Object.entries(LANGUAGES).map(([code, { name }]) => [
        code as Language,
        <span key={code} lang={code}>
          {name}
        </span>,
      ])}
      onChange={(language) => change({ language })}
    />
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const now = settings.value;
  const menu = useLoaded(getMenu);
  const worded = <T extends string>(topic: string, values: readonly T[]) =>
    values.map((value): [T, string] => [value, say(`web.${topic}.${value}`)]);
  return (
    <Dialog title={say("web.settings")} onClose={onClose}>
      <LanguageChoice />
      <PackChoice />
      <Choice
        label={say("web.settings.pace")}
        value={now.pace}
        options={worded("pace", Object.keys(PACES) as (keyof typeof PACES)[])}
        onChange={(pace) => change({ pace })}
      />
      <Switch
        label={say("web.settings.sound")}
        value={now.sound}
        onChange={(sound) => change({ sound })}
      />
      {canSpeak && (
        <Switch
          label={say("pack.aloud")}
          about={say("pack.aloud.about")}
          value={now.aloud}
          onChange={(aloud) => {
            change({ aloud });
            sayAloud(say("pack.aloud"));
          }}
        />
      )}
      <Switch
        label={say("pack.anticlockwise")}
        about={say("pack.anticlockwise.about")}
        value={now.anticlockwise}
        onChange={(anticlockwise) => change({ anticlockwise })}
      />
      <Switch
        label={say("web.settings.confirm")}
        about={say("web.settings.confirm.about")}
        value={now.confirm}
        onChange={(confirm) => change({ confirm })}
      />
      <Switch
        label={say("tour.counts")}
        about={say("tour.counts.about")}
        value={now.counts}
        onChange={(counts) => change({ counts })}
      />
      <Switch
        label={say("tour.chatter")}
        about={say("tour.chatter.about")}
        value={now.chatter}
        onChange={(chatter) => change({ chatter })}
      />
      <Choice
        label={say("web.settings.theme")}
        value={now.theme}
        options={worded("theme", ["auto", "light", "dark"] as const)}
        onChange={(theme) => change({ theme })}
      />
      <Select
        label={say("web.settings.seven")}
        value={now.seven === say("point.settebello") ? "" : now.seven}
        options={[
          ["", say("point.settebello")],
          ...SEVEN_NAMES.filter((name) => name !== say("point.settebello")).map(
            (name): [string, string] => [name, name],
          ),
        ]}
        onChange={(seven) => change({ seven })}
      />
      <Text
        label={say("web.your_name")}
        about={say("web.settings.name.about")}
        value={now.name}
        longest={menu.value?.longest_name}
        onChange={(name) => change({ name })}
      />
    </Dialog>
  );
}
