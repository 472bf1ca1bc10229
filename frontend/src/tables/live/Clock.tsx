import { useEffect, useState } from "preact/hooks";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/Icon";
import { say } from "../../words/voice";

const WARNING_SECONDS = 10;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function timeLeft(seconds: number): string {
  if (seconds > 2 * DAY) return say("friends.left.days", { count: Math.round(seconds / DAY) });
  if (seconds > HOUR) return say("friends.left.hours", { count: Math.round(seconds / HOUR) });
  return say("friends.left.minutes", { count: Math.max(0, Math.ceil(seconds / MINUTE)) });
}

/** What is left of a turn. `until` is by this device's clock. */
export function Clock({ until, slow, warn }: { until: number; slow: boolean; warn?: boolean }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), slow ? 10_000 : 500);
    return () => clearInterval(timer);
  }, [slow]);
  const count = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  const urgent = count <= (slow ? HOUR : WARNING_SECONDS);
  const words = slow ? timeLeft(count) : say("web.clock.left", { count });
  useEffect(() => {
    if (warn && urgent) announce(words);
  }, [urgent]);
  return (
    <span class={`clock${urgent ? " urgent" : ""}`} role="timer" aria-label={words}>
      <Icon name="clock" />
      {slow ? words : count}
    </span>
  );
}
