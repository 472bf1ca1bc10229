import { backend } from "../api";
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
  // Whoever gave no name was seated as "Player 1", in the language of that day.
  const isNumbered = (name: string, seat: number) =>
    name.match(/^\p{L}+ (\d)$/u)?.[1] === `${seat + 1}`;
  const players = value.players.map((player, seat) =>
    seat === props.viewer && !player.bot && isNumbered(player.name, seat)
      ? { ...player, name: settings.value.name || say("seat.you") }
      : player,
  );
  return <Replayer match={{ ...value, players }} {...props} />;
}
