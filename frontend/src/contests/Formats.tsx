import type { Forecast } from "../api/wire";
import { settings } from "../settings";
import { say } from "../words/voice";
import { fill, form, formatName } from "./form";

const DAY = 24 * 60;

function startMinute(): number {
  const { start } = form.value;
  if (start) return Number(start.slice(0, 2)) * 60 + Number(start.slice(3, 5));
  const now = new Date();
  return (Math.ceil((now.getHours() * 60 + now.getMinutes()) / 15) * 15) % DAY;
}

const clock = (minute: number) =>
  [Math.floor(minute / 60) % 24, minute % 60].map((n) => String(n).padStart(2, "0")).join(":");

export function StartTime() {
  return (
    <label class="field stepper start-time">
      <strong>{say("contests.start")}</strong>
      <input
        type="time"
        lang={settings.value.language}
        value={clock(startMinute())}
        onChange={(event) => fill({ start: event.currentTarget.value || null })}
      />
    </label>
  );
}

/** Each format with its matches and its end. The first is our suggestion. */
export function Formats({ forecasts, chosen }: { forecasts: Forecast[]; chosen: Forecast }) {
  const available = form.value.hours * 60;
  return (
    <fieldset class="field formats">
      <legend>{say("contests.format")}</legend>
      {forecasts.map((each, at) => {
        const { fewest, most, minutes } = each;
        const name = formatName(each);
        return (
          <label key={name}>
            <input
              class="cover"
              type="radio"
              name="format"
              checked={each === chosen}
              onChange={() => fill({ format: name })}
            />
            <span>
              <strong>{say(`contests.format.${name}`, { count: each.rounds })}</strong>{" "}
              {at === 0 && <b class="mark">{say("contests.suggested")}</b>}
              <small>
                {fewest === most
                  ? say("contests.forecast.matches", { count: most })
                  : say("contests.forecast.between", { fewest, most })}{" "}
                {minutes < DAY
                  ? say("contests.forecast.end", { time: clock(startMinute() + minutes) })
                  : say("contests.forecast.hours", { hours: Math.round(minutes / 60) })}{" "}
                {minutes > available && <b>{say("contests.forecast.too_long")}</b>}
              </small>
              {each === chosen && <small>{say(`contests.about.${each.format}`)}</small>}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
