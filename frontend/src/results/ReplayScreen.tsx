import { backend } from "../api";
import { isPlaceholder } from "../players/settings";
import { go } from "../router";
import { settings } from "../settings";
import { Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { Replayer } from "./Replayer";

/** `#/replay/{table}/{match}/{seat}` */
export function ReplayScreen({ path: [table, match, seat] }: { path: string[] }) {
  const viewer = Number(seat) || 0;
  return (
    <Replay
      {...{ table, viewer }}
      match={+match}
      deal={1}
      onClose={() => go("matches", { replace: true })}
    />
  );
}

interface Props {
  table: string;
  match: number;
  deal: number;
  viewer: number | null;
  onClose: () => void;
}

/** Fetches a table's finished deals, and replays them. */
export function Replay({ table, match, ...props }: Props) {
  const { value, problem } = useLoaded(() => backend.replay({ id: table, number: match }));
  if (!value) return <Waiting problem={problem} />;
  const players = value.players.map((player, seat) =>
    seat === props.viewer && !player.bot && isPlaceholder(player.name)
      ? { ...player, name: settings.value.name || say("seat.you") }
      : player,
  );
  return <Replayer match={{ ...value, players }} {...props} />;
}
