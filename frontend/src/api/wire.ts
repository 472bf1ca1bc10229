// Generated from the server's schema by build/types.mjs. Do not edit.

/** Anything that a client sends. */
export type ClientMessage = Hello | Ping;
/** Anything that the server pushes. */
export type ServerMessage = TableState | Reacted | Pong | Refused;

export interface Wire {}
/** Says whose view to push. Send it again to change seats. */
export interface Hello {
  type: "hello";
  token?: string | null;
  /**
   * The tokens of other seats on this device, which then count as present.
   *
   * @maxItems 6
   */
  also?: string[];
}
export interface Ping {
  type: "ping";
}
export interface LessonInfo {
  step: number;
  steps: number;
  say: Said;
  /** The move to make now. */
  move: string | null;
}
/** A sentence: its catalogue key and parameters for any language, and its English. */
export interface Said {
  key: string;
  params: {
    [k: string]: unknown;
  };
  text: string;
}
export interface PlayInfo {
  seat: number;
  card: string;
  taken: string[];
  sweep: boolean;
}
/** One line of a score sheet. All but `kind` and `steps` go by side. */
export interface PointInfo {
  kind: "cards" | "coins" | "settebello" | "primiera" | "napola" | "re_bello" | "sweeps";
  awards: number[];
  counts: number[];
  cards: string[][];
  steps: StepInfo[];
}
/** One comparison of the primiera. All but `rank` and `contenders` go by side. */
export interface StepInfo {
  /** None when the primiera goes by points. */
  rank: string | null;
  contenders: number[];
  counts: number[];
  counted: string[][];
  cancelled: string[][];
}
export interface Pong {
  type: "pong";
}
/** All that is needed to shuffle a finished deal again. */
export interface ProofInfo {
  commitment: string;
  secret: string;
  /** By seat; empty for a seat that gave none. */
  contributions: string[];
}
export interface Reacted {
  type: "reaction";
  seat: number;
  reaction: "hello" | "well_played" | "thanks" | "oops" | "lucky" | "your_turn" | "one_moment" | "good_game";
}
export interface Refused {
  type: "error";
  error: Said;
}
export interface ResultInfo {
  totals: number[];
  points: PointInfo[];
  piles: string[][];
  sweeps: number[];
  leftovers: string[];
  /** The side that got the leftovers. */
  last_capturer: number | null;
}
/** Checked rules, spelt out. */
export interface RulesInfo {
  /** What a family calls them. */
  name: string | null;
  /** The nearest preset. */
  base: string;
  /** The options that differ from `base`. */
  changes: {
    [k: string]: boolean | number | string;
  };
  options: {
    [k: string]: boolean | number | string;
  };
  /** What each rank in the pack counts for. */
  values: {
    [k: string]: number;
  };
}
export interface SeatInfo {
  side: number;
  /** None while the seat is free. */
  name: string | null;
  bot: string | null;
  away: boolean;
  /** A bot plays for this person until they return. */
  stand_in: boolean;
  /** Has asked for the next deal, or for a rematch. */
  ready: boolean;
}
export interface TableState {
  type: "state";
  id: string;
  /** Counts changes to the game. A move names the `seq` that it answers. */
  seq: number;
  /** Counts every stored change. Drop a state that is older than the one you hold. */
  revision: number;
  phase: "lobby" | "playing" | "sheet" | "over";
  /** Whose view this is; None for a spectator. */
  seat: number | null;
  rules: RulesInfo;
  teams: number;
  seats: SeatInfo[];
  settings: SettingsInfo;
  hints_allowed: boolean;
  match_number: number;
  /** Both from 1; the deal is 0 in the lobby. */
  deal_number: number;
  view: ViewInfo;
  /** The last finished deal: between deals, and after that until this seat has gone on. */
  sheet: Sheet | null;
  winner: number | null;
  /** Matches won at this table, by side. */
  tally: number[];
  /** What is left of the turn. */
  clock_ms: number | null;
  spectators: number;
  shuffle: ShuffleInfo;
  lesson: LessonInfo | null;
}
export interface SettingsInfo {
  /** The host allows hints among people. */
  hints: boolean;
  /** 0 is no clock. */
  clock_seconds: number;
  bot_delay_ms: number;
  wait_for_host: boolean;
}
/** The cards. Empty in the lobby; between deals, as the last card left them. */
export interface ViewInfo {
  /** None when no card is due. */
  turn: number | null;
  hand: string[];
  table: string[];
  /** This seat's legal moves, such as `7Dx3H+4S`; none when it is not its turn. */
  moves: string[];
  /** On this seat's turn, why each card without a move may not be played. */
  blocked: {
    [k: string]: Said;
  };
  dealer: number | null;
  hand_sizes: number[];
  stock: number;
  opening: string[];
  /** When not 0, the dealer took the opening table. */
  opening_sweeps: number;
  /** This deal so far. With `opening`, it gives every table since the deal began. */
  plays: PlayInfo[];
  pile_sizes: number[];
  sweeps: number[];
  /** The match's points by side, from finished deals. */
  score: number[];
}
/** How a deal ended. */
export interface Sheet {
  match_number: number;
  deal_number: number;
  result: ResultInfo;
  /** The match's points by side after this deal. */
  score: number[];
  winner: number | null;
  deck: string[];
  /** None for a deck that no server shuffled. */
  proof: ProofInfo | null;
}
/** The server's commitments to its secrets. */
export interface ShuffleInfo {
  current: string | null;
  /** Note it before sending randomness for the coming deal. */
  next: string;
}
export interface BotInfo {
  level: string;
  character: string;
}
export interface DealReplay {
  sheet: Sheet;
  dealer: number;
  plays: PlayInfo[];
  /** Before each play, and then after the last. */
  positions: Position[];
}
export interface Position {
  hands: string[][];
  table: string[];
  turn: number | null;
  pile_sizes: number[];
  sweeps: number[];
  stock: number;
}
export interface FoundTable {
  id: string;
}
/** Names the score sheet that has been read. */
export interface GoOn {
  match_number: number;
  deal_number: number;
  entropy?: string;
}
export interface Invitation {
  url: string;
  /** The link as a QR code: an SVG image in a `data:` address. */
  qr: string;
  /** Who can follow it. With `loopback`, only this computer. */
  reach: "loopback" | "lan" | "public";
  /** Six digits to read aloud. */
  code: string;
  /** How long the code still works. */
  code_seconds: number;
}
export interface KeptRules {
  id: string;
  rules: RulesInfo;
}
/** The tokens that one device holds at a table. */
export interface Keys {
  host_token: string | null;
  seats: SeatKey[];
}
export interface SeatKey {
  seat: number;
  token: string;
}
export interface Link {
  url: string;
  /** The link as a QR code: an SVG image in a `data:` address. */
  qr: string;
  /** Who can follow it. With `loopback`, only this computer. */
  reach: "loopback" | "lan" | "public";
}
/** The finished deals of a match. */
export interface MatchReplay {
  rules: RulesInfo;
  teams: number;
  players: PlayerInfo[];
  deals: DealReplay[];
  score: number[];
  winner: number | null;
}
export interface PlayerInfo {
  name: string;
  bot: string | null;
  side: number;
}
/** Everything that can be chosen. */
export interface Menu {
  version: string;
  presets: PresetInfo[];
  options: OptionInfo[];
  /** Every seating that plays. */
  seatings: SeatingInfo[];
  /** Weakest first. */
  bots: BotInfo[];
  default_bot: string;
  reactions: string[];
  longest_name: number;
}
export interface PresetInfo {
  name: string;
  rules: RulesInfo;
  /** The customary ones, the default first. */
  seatings: SeatingInfo[];
}
export interface SeatingInfo {
  players: number;
  teams: number;
}
export interface OptionInfo {
  name: string;
  kind: "switch" | "choice" | "number" | "ranks";
  /** Every value; for a number, the lowest and the highest; for ranks, the customary ones. */
  values: (boolean | number | string)[];
}
export interface MoveRequest {
  seq: number;
  move: string;
}
export interface NamedRules {
  rules: {
    [k: string]: boolean | number | string;
  };
  name?: string | null;
}
export interface NewTable {
  rules?:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  rules_name?: string | null;
  /** For each seat, `human` or a bot's level. */
  seats?: string[];
  teams?: number;
  settings?: SettingsChange | null;
}
/** What is left out stays as it is. */
export interface SettingsChange {
  hints?: boolean | null;
  clock_seconds?: number | null;
  bot_delay_ms?: number | null;
  /** Keeps a full table in the lobby. Turning it off starts play. */
  wait_for_host?: boolean | null;
}
export interface OpenedTable {
  id: string;
  host_token: string;
  /** To the secret of the first shuffle. */
  commitment: string;
}
export interface React {
  reaction: "hello" | "well_played" | "thanks" | "oops" | "lucky" | "your_turn" | "one_moment" | "good_game";
}
/** The body of every reply that is not a 2xx. */
export interface Refusal {
  error: Said;
}
export interface RuleFile {
  filename: string;
  text: string;
}
export interface SeatChange {
  /** `human` frees the seat; a bot's level fills it. */
  player: string;
}
export interface SeatSwap {
  first: number;
  second: number;
}
export interface SitDown {
  name: string;
  /** The first free one, if none is named. */
  seat?: number | null;
  entropy?: string;
}
/** One match in a device's list. */
export interface TableSummary {
  id: string;
  match_number: number;
  phase: "lobby" | "playing" | "sheet" | "over";
  rules: RulesInfo;
  teams: number;
  names: (string | null)[];
  bots: (string | null)[];
  /** This device's. */
  seats: number[];
  score: number[];
  winner: number | null;
  finished_deals: number;
  /** In seconds since 1970. */
  updated_at: number;
}
