// Generated from the server's schema by build/types.mjs. Do not edit.

export type ClientMessage = Hello | Ping;
export type ServerMessage = TableState1 | Reacted | Pong | Refused;

export interface Wire {}
export interface AllowedMove {
  taken: string[];
  sweep: boolean;
  kind: ("ace" | "equal" | "sum" | "fifteen") | null;
}
export interface BackupRequest {
  /** A client's own. They come back when the file is opened. */
  settings?: {
    [k: string]: string | boolean;
  };
  /** An earlier backup's `cursor`. It leaves out the results and kept things that that one had. */
  since?: number;
  only_results?: boolean;
}
/** A side's best card of a suit; None if it lacks the suit. */
export interface BestCard {
  side: number;
  suit: "D" | "H" | "S" | "C";
  card: string | null;
}
export interface BotInfo {
  level: string;
  character: string;
  companions: string[];
  /** At two-player `famiglia`. A host's own bot has none. */
  rating: number | null;
}
export interface BracketInfo {
  stage: "pools" | "round-robin" | "swiss" | "knockout" | "consolation";
  rounds: BracketRound[];
}
export interface BracketRound {
  title: MessageInfo;
  places: BracketPlace[];
}
/** A sentence: its catalogue key and parameters for any language, and its English. */
export interface MessageInfo {
  key: string;
  params: {
    [k: string]: unknown;
  };
  text: string;
}
export interface BracketPlace {
  place: number;
  number: number | null;
  entrants: (string | null)[];
  winner: string | null;
  bye: boolean;
}
/** A move, spelt out. */
export interface ChoiceInfo {
  move: string;
  card: string;
  taken: string[];
  /** By what right it takes. */
  kind: ("ace" | "equal" | "sum" | "fifteen") | null;
}
export interface ClaimInfo {
  number: number;
  /** None if a table gave it. */
  by: string | null;
  games: number[][];
}
/** That another option has this value or, without `equal`, any other. */
export interface ConditionInfo {
  option: string;
  value: boolean | number | string;
  equal: boolean;
}
/** With a `query` or with matches that it `undoes`, the step was not taken. */
export interface ContestChange {
  contest: ContestInfo;
  /** Send it again with a `winner`. */
  query: MessageInfo | null;
  /** Send it again with `confirm`. */
  undoes: number[];
}
export interface ContestInfo {
  id: string;
  revision: number;
  title: string;
  rules: RulesInfo;
  format: "pools" | "knockout" | "swiss" | "round-robin";
  consolation: boolean;
  rounds: number | null;
  team_size: number;
  pool_size: number;
  best_of: number;
  final_target: number | null;
  tables: number | null;
  entrants: string[];
  matches: ContestMatch[];
  standings: ContestStanding[];
  pools: ContestStanding[][];
  brackets: BracketInfo[];
  winner: string | null;
  consolation_winner: string | null;
  is_over: boolean;
  at_impasse: boolean;
  steps: number;
  last_step: MessageInfo;
  /** The matches that the last step gave a table. */
  just_called: number[];
  still_in: string[];
  claims: ClaimInfo[];
  /** The matches that have a table on this server. */
  online: number[];
  has_phones: boolean;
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
  /** What players should know before they choose these rules. */
  warning: MessageInfo | null;
}
export interface ContestMatch {
  number: number;
  entrants: string[];
  title: MessageInfo;
  round: number;
  pool: number | null;
  target: number;
  /** While it is being played. */
  table: number | null;
  winner: string | null;
  games: number[][];
}
export interface ContestStanding {
  entrant: string;
  place: number;
  wins: number;
  played: number;
  byes: number;
  scored: number;
  conceded: number;
  opponents_wins: number;
  decided_by: "round" | "wins" | "among_tied" | "opponents" | "pool_place" | "difference" | "points" | "lot";
  withdrawn: boolean;
}
export interface ContestLine {
  id: string;
  title: string;
  entrants: number;
  played: number;
  winner: string | null;
}
/** A try at a single deal, as its player sees it. */
export interface DailyDeal {
  rules: RulesInfo;
  players: PlayerInfo[];
  seat: number;
  view: ViewInfo;
  /** The day already has its result. */
  practice: boolean;
  /** Once the deal is over. */
  result: ResultInfo | null;
}
export interface PlayerInfo {
  name: string;
  bot: string | null;
  side: number;
  /** Most of this person's cards were played for them, so the match counts for nobody. */
  absent?: boolean;
}
/** The cards. Empty in the lobby; between deals, as the last card left them. */
export interface ViewInfo {
  turn: number | null;
  table: string[];
  dealer: number | null;
  hand_sizes: number[];
  stock: number;
  opening: string[];
  opening_sweeps: number;
  plays: PlayInfo[];
  pile_sizes: number[];
  sweeps: number[];
  score: number[];
  shown: string[][];
  wild_rank: string | null;
  declarations: DeclarationInfo[];
  hand: string[];
  moves: string[];
  choices: ChoiceInfo[];
  blocked: {
    [k: string]: MessageInfo;
  };
}
export interface PlayInfo {
  seat: number;
  card: string;
  taken: string[];
  sweep: boolean;
  /** What played this card for a person, if they did not. */
  by?: ("stand_in" | "clock") | null;
}
/** A hand that scored as it was dealt. */
export interface DeclarationInfo {
  seat: number;
  cards: string[];
  kind: "low" | "alike";
  points: number;
  wild_rank: string | null;
  /** How many plays came before it. */
  play: number;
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
/** One line of a score sheet. Its awards, counts and cards go by side. */
export interface PointInfo {
  kind: string;
  /** Whether the sides' counts were set against each other. Other points are just had. */
  compared: boolean;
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
  /** For each cancelled card, the one that cancels it. */
  cancelled_by: string[][];
}
export interface DailyGame {
  /** The game to deal, until the day's first card is played. All who play it get one deck. */
  rules?:
    | {
        [k: string]: boolean | number | string;
      }
    | string
    | null;
}
export interface DailyInfo {
  rules: RulesInfo;
  players: PlayerInfo[];
  result: DayResult | null;
  /** A try at this day's deal is unfinished. */
  begun: boolean;
  /** The day before, if its first try can still be finished. */
  unfinished: string | null;
  /** The days in a row that end today or yesterday. */
  streak: number;
  best_streak: number;
  /** Of the seven days up to this one, the oldest first. */
  recent: DayResult[];
}
/** The first deal that was played to its end on a day. */
export interface DayResult {
  day: string;
  rules: RulesInfo;
  /** The player's points, then the champion's. */
  totals: number[];
  /** How many days in a row ended with this one. */
  streak: number;
  /** Stands for a table's id, to replay and review the deal as match 1. */
  table: string;
}
export interface DailyMove {
  /** How many cards had been played. */
  plays: number;
  move: string;
}
export interface DealAddress {
  table: string;
  match: number;
  deal: number;
  seat: number;
}
export interface DealChange {
  /** Of the score that the change was made on. */
  revision: number;
  entry: DealEntry;
}
/** What has been said about a deal. All but `best` go by side. */
export interface DealEntry {
  cards: (number | null)[];
  coins: (number | null)[];
  /**
   * Cards known to be in each pile.
   *
   * @maxItems 6
   */
  held: string[][];
  /** @maxItems 24 */
  best: BestCard[];
  sweeps: number[];
  /** The points of declared hands, if there were any. */
  declared?: number[];
  /** The points alone, as the table counted them. The rest is then not read. */
  points?: number[] | null;
}
export interface DealReplay {
  sheet: Sheet;
  dealer: number;
  plays: PlayInfo[];
  declarations: DeclarationInfo[];
  /** Before each play, and then after the last. */
  positions: Position[];
}
/** How a deal ended. */
export interface Sheet {
  match_number: number;
  deal_number: number;
  result: ResultInfo;
  /** The match's points by side after this deal. */
  score: number[];
  winner: number | null;
  /** Why the match has ended or goes on, where its score would suggest otherwise. */
  verdict: MessageInfo | null;
  deck: string[];
  /** None for a deck that no server shuffled. */
  proof: ProofInfo | null;
}
/** All that is needed to shuffle a finished deal again. */
export interface ProofInfo {
  commitment: string;
  secret: string;
  /** By seat; empty for a seat that gave none. */
  contributions: string[];
}
export interface Position {
  hands: string[][];
  table: string[];
  turn: number | null;
  pile_sizes: number[];
  sweeps: number[];
  stock: number;
}
export interface DealReviewInfo {
  number: number;
  decisions: DecisionInfo[];
  lost: number;
  /** The side's points less the mean of the others'; negated under `misere`. */
  margin: number;
  skill: number;
  luck: number;
  /** Whether the side won the match; None unless this deal ended it. */
  won: boolean | null;
}
export interface DecisionInfo {
  reason: MessageInfo;
  details: MessageInfo | null;
  idea:
    | (
        | "sums"
        | "sweeps"
        | "coins"
        | "settebello"
        | "sevens"
        | "guard"
        | "counting"
        | "setup"
        | "last_capture"
        | "partner"
        | "match"
        | "misere"
      )
    | null;
  risk: RiskInfo | null;
  kept: string[];
  swings: {
    [k: string]: number;
  };
  solution: SolutionInfo | null;
  move: string;
  forced: boolean;
  best: string;
  loss: number;
  error: number;
  win: number;
  fault:
    | (
        | "sums"
        | "sweeps"
        | "coins"
        | "settebello"
        | "sevens"
        | "guard"
        | "counting"
        | "setup"
        | "last_capture"
        | "partner"
        | "match"
        | "misere"
      )
    | "unexplained"
    | null;
  remark: ("bad_luck" | "match") | null;
  /** How many cards had been played in the deal. */
  play: number;
  hand: string[];
  table: string[];
}
/** After `move`, an unseen card of one of these `ranks` could take these `cards`. */
export interface RiskInfo {
  move: string;
  cards: string[];
  ranks: string[];
  sweep: boolean;
}
export interface SolutionInfo {
  seat: number;
  table: string[];
  /** By seat. The other hand is what the seat has not seen. */
  hands: string[][];
  best: LineInfo;
  worse: LineInfo | null;
}
/** A move, and best play by both sides to the end of the deal. */
export interface LineInfo {
  plays: PlayInfo[];
  /** The deal's points, by seat. */
  totals: number[];
  last_capturer: number | null;
}
export interface DeviceInfo {
  id: string;
  /** Its system and its browser, as far as it tells; it may be empty. */
  label: string;
  added_at: number;
  /** Both in seconds since 1970, the second to within an hour. */
  seen_at: number;
  is_this: boolean;
}
export interface DrillRequest {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  seed: number;
}
export interface DrillScore {
  /** The drill's own. */
  seed: number;
  right: number;
  /** The questions answered so far. */
  total: number;
}
/** Over the latest drills. */
export interface DrillTotals {
  right: number;
  total: number;
}
/** Seat 0 leads. */
export interface EnteredDeal {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  players?: number;
  teams?: number;
  /** @maxItems 6 */
  names?: string[];
  /** @maxItems 40 */
  opening: string[];
  /** @maxItems 40 */
  moves?: string[];
}
export interface Entering {
  /** Until the opening has so many cards, there are no `offers`. */
  opening_size: number;
  turn: number;
  table: string[];
  /** For each card that has not been seen. */
  offers: {
    [k: string]: OfferInfo;
  };
  /** For a link, once the last card is in. */
  code: string | null;
}
export interface OfferInfo {
  choices: ChoiceInfo[];
  why_not: MessageInfo | null;
  /** The earlier move, from 1, that this card would prove illegal. */
  blames: number | null;
}
export interface EntrantChange {
  name?: string | null;
  withdrawn?: boolean | null;
  confirm?: boolean;
}
export interface EntryList {
  names: string[];
  /** A list that reads back as `names`. */
  text: string;
  alone: string[];
  namesakes: string[];
}
export interface FaultCount {
  fault:
    | (
        | "sums"
        | "sweeps"
        | "coins"
        | "settebello"
        | "sevens"
        | "guard"
        | "counting"
        | "setup"
        | "last_capture"
        | "partner"
        | "match"
        | "misere"
      )
    | "unexplained";
  count: number;
  points: number;
}
export interface FinderAnswers {
  /** By option, its value; None where the family does not know. */
  answers?: {
    [k: string]: boolean | number | string | null;
  };
}
export interface FinderChoice {
  value: boolean | number | string;
  /** What the pictured card takes, by this answer. */
  takes: string[];
}
/** Its words are in the catalogue, under `finder.ask.<option>`. */
export interface FinderQuestion {
  option: string;
  picture: PictureRow[];
  /** Those that can be played with the answers so far. A number may be any other too. */
  choices: FinderChoice[];
}
export interface PictureRow {
  place: "cards" | "table" | "hand" | "played" | "pile";
  cards: string[];
}
export interface FollowedLink {
  /** The last part of a player's link. */
  secret: string;
}
export interface Forecast {
  format: "pools" | "knockout" | "swiss" | "round-robin";
  consolation: boolean;
  rounds: number | null;
  fewest: number;
  /** The matches that one entrant plays. */
  most: number;
  matches: number;
  minutes: number;
}
export interface FoundRules {
  rules: RulesInfo1;
  /** The next one that tells the presets apart; None once the nearest is found. */
  question: FinderQuestion | null;
  /** Every question that is left. */
  details: FinderQuestion[];
}
/** Checked rules, spelt out. */
export interface RulesInfo1 {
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
  /** What players should know before they choose these rules. */
  warning: MessageInfo | null;
}
export interface FoundTable {
  id: string;
}
export interface FreshSet {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  players?: number;
  teams?: number;
  count: number;
  bot: string;
}
/** Names the score sheet that has been read. */
export interface GoOn {
  match_number: number;
  deal_number: number;
  entropy?: string;
}
export interface Hall {
  entrants: number;
  tables: number;
  minutes: number;
  rules?:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  best_of?: number;
  pool_size?: number;
  minutes_a_match?: number | null;
  rounds?: number | null;
}
/** Says whose view to push. Send it again to change seats. */
export interface Hello {
  type: "hello";
  token?: string | null;
  /**
   * This device's other tokens, the host's included, which then count as present.
   *
   * @maxItems 7
   */
  also?: string[];
  /** Nobody has touched the page while the table waited for it, so its people count as away. */
  idle?: boolean;
}
export interface HintInfo {
  reason: MessageInfo;
  details: MessageInfo | null;
  idea:
    | (
        | "sums"
        | "sweeps"
        | "coins"
        | "settebello"
        | "sevens"
        | "guard"
        | "counting"
        | "setup"
        | "last_capture"
        | "partner"
        | "match"
        | "misere"
      )
    | null;
  risk: RiskInfo | null;
  kept: string[];
  swings: {
    [k: string]: number;
  };
  solution: SolutionInfo | null;
  move: string;
  /** The worse move that the reason sets it apart from. */
  rival: string | null;
}
export interface ImpasseChoice {
  rematch: boolean;
}
export interface Invitation {
  url: string;
  qr: string;
  reach: "loopback" | "lan" | "public";
  /** Six digits to read aloud. */
  code: string;
  /** How long the code still works. */
  code_seconds: number;
}
export interface KeptDeal {
  entry: DealEntry;
  dealer: number;
  totals: number[];
  /** None for a deal that a correction has left beyond the end of the match. */
  score: number[] | null;
}
export interface KeptMatch {
  /** Stands for a table's id, to replay and review it as match 1. */
  id: string;
  rules: RulesInfo;
  names: string[];
  score: number[];
  deals: number;
  /** For a link, if it is one deal. */
  code: string | null;
  updated_at: number;
}
export interface KeptRules {
  id: string;
  rules: RulesInfo;
}
export interface KeptScore {
  id: string;
  revision: number;
  rules: RulesInfo;
  names: string[];
  teams: number;
  /** Each side's names. */
  sides: string[][];
  deals: KeptDeal[];
  score: number[];
  winner: number | null;
  /** Why the match has ended or goes on, where its score would suggest otherwise. */
  verdict: MessageInfo | null;
  /** The seat to deal next. */
  dealer: number;
  updated_at: number;
}
/** The tokens that one device holds at a table. */
export interface Keys {
  host_token: string | null;
  seats: SeatKey[];
  /** Why a player who had a seat here has none now. */
  departure?: ("freed" | "replaced" | "moved") | null;
}
export interface SeatKey {
  seat: number;
  token: string;
}
export interface LateEntrant {
  name: string;
  confirm?: boolean;
}
export interface LessonInfo {
  step: number;
  steps: number;
  say: MessageInfo;
  /** The move to make now. */
  move: string | null;
}
export interface LevelRecord {
  level: string;
  character: string;
  /** For each match against this level, the oldest first. */
  won: boolean[];
}
export interface Link {
  url: string;
  /** The link as a QR code: an SVG image in a `data:` address. */
  qr: string;
  /** Who can follow it. With `loopback`, only this computer. */
  reach: "loopback" | "lan" | "public";
}
export interface LinkCode {
  code: string;
}
export interface LinkedProfile {
  /** The token for this device to use from now on. No other device has it. */
  device: string;
}
export interface LostSeat {
  secret: string;
  table: string;
  seat: number;
}
/** The finished deals of a match. */
export interface MatchReplay {
  rules: RulesInfo;
  teams: number;
  players: PlayerInfo[];
  deals: DealReplay[];
  practice: boolean;
  score: number[];
  winner: number | null;
}
export interface MatchResult {
  /**
   * As the caller sees them, so that a result never lands on a match that has changed.
   *
   * @minItems 2
   * @maxItems 2
   */
  entrants: string[];
  /** @maxItems 3 */
  games?: number[][];
  winner?: string | null;
  /** Who forfeits. */
  absent?: string | null;
  correcting?: boolean;
  confirm?: boolean;
}
/** The first deals of a match, as one of its seats played them. */
export interface MatchSet {
  table: string;
  match: number;
  seat: number;
  name: string;
}
export interface MatchTable {
  table: string;
  /** The one to take, unless the caller sits there already or their side is full. */
  seat: number | null;
  commitment: string;
}
export interface MemoryDrill {
  rules: RulesInfo;
  players: PlayerInfo[];
  /** Seat 0's, before each play and after the last. */
  views: ViewInfo[];
  questions: RecallInfo[];
}
export interface RecallInfo {
  ask: MessageInfo;
  among: string[];
  out: string[];
}
export interface MemoryRequest {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  seed: number;
  /** How much of the deal is played before it stops. */
  share?: number;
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
  /** Its heading. */
  section: string;
  matters_if: ConditionInfo | null;
  /** The value that written rules do not mention, if any. */
  goes_without_saying: boolean | number | string | null;
}
export interface MistakesInfo {
  /** The ids to practise today: those that return, then new ones, the costliest first. */
  due: string[];
  later: number;
  /** When the first of the later ones returns. */
  next_day: string | null;
  learnt: number;
}
export interface MoveRequest {
  seq: number;
  move: string;
}
export interface MoveWorth {
  move: string;
  /** The side's margin for the whole deal; negated under `misere`. */
  points: number;
  loss: number;
  /** The loss's standard error; 0 where it is exact. */
  error: number;
}
export interface NamedRules {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  name?: string | null;
}
export interface NewContest {
  title: string;
  names: string[];
  rules?:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  rules_name?: string | null;
  format?: "pools" | "knockout" | "swiss" | "round-robin";
  consolation?: boolean;
  rounds?: number | null;
  team_size?: number;
  pool_size?: number;
  best_of?: number;
  final_target?: number | null;
  tables?: number | null;
}
export interface NewLesson {
  rules?:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
}
export interface NewScore {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  rules_name?: string | null;
  /**
   * By seat, clockwise. A team may also be entered as one name.
   *
   * @maxItems 12
   */
  names: string[];
  teams?: number;
  first_dealer?: number;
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
/** Some of a table's `Settings`. What is left out stays as it is. */
export interface SettingsChange {
  hints?: boolean | null;
  clock_seconds?: number | null;
  bot_delay_ms?: number | null;
  wait_for_host?: boolean | null;
  slow?: boolean | null;
  clock_days?: number | null;
  slow_stand_ins?: boolean | null;
  permanent?: boolean | null;
  name?: string | null;
}
/** What was added. What was here already is not counted. */
export interface OpenedBackup {
  /** Finished ones. */
  matches: number;
  /** Tables that go on. */
  unfinished: number;
  /** At how many tables all those were played. */
  tables: number;
  /** Rules, scores and the like, which are new or have changed. */
  kept: number;
  /** Matches and kept things that the player had removed elsewhere. */
  removed: number;
  /** Things that only a later release knows, which were left in the file. */
  unknown: number;
  settings: {
    [k: string]: unknown;
  };
}
export interface OpenedLink {
  kind: "position" | "deal" | "set";
  /** Under which a deal or a set is now kept. */
  id?: string | null;
  position?: TypedPosition | null;
}
/** The asker is seat 0 and side 0, and is to play. What is left out is not known, or is 0. */
export interface TypedPosition {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  players?: number;
  teams?: number;
  /** @maxItems 40 */
  hand: string[];
  /** @maxItems 40 */
  table: string[];
  /** @maxItems 6 */
  piles?: string[][];
  whole_piles?: boolean;
  /** @maxItems 6 */
  sweeps?: number[];
  /** @maxItems 6 */
  declared?: number[];
  /** @maxItems 6 */
  score?: number[];
  /**
   * By seat, the cards that lie face up.
   *
   * @maxItems 6
   */
  shown?: string[][];
  last_capturer?: number | null;
  stock?: number | null;
  wild_rank?: string | null;
}
export interface OpenedTable {
  id: string;
  host_token: string;
  /** To the secret of the first shuffle. */
  commitment: string;
}
export interface Outlook {
  /** The one that we suggest first. */
  forecasts: Forecast[];
  minutes_a_match: number;
}
export interface OwnMistake {
  mistake: string;
  /** The player's date. */
  today: string;
}
/** The first move at which a run and the caller's own differ. */
export interface Parting {
  number: number;
  own: PlayInfo;
  theirs: PlayInfo;
}
/** One match of a table's history. */
export interface PastMatch {
  /** The id under which to replay it. */
  table: string;
  number: number;
  players: PlayerInfo[];
  score: number[];
  winner: number | null;
  finished_deals: number;
  /** When its latest card was played, in seconds since 1970, if that is known. */
  played_at: number | null;
}
export interface Ping {
  type: "ping";
}
export interface PlayRequest {
  /**
   * @minItems 2
   * @maxItems 2
   */
  entrants: string[];
  entrant: string;
  slow?: boolean;
}
export interface PlayerChange {
  name?: string | null;
  /** A client's own. Those that are left out stay as they are. */
  settings?: {
    [k: string]: unknown;
  } | null;
}
export interface PlayerProfile {
  /** Empty until they give one, or first sit down. */
  name: string;
  settings: {
    [k: string]: unknown;
  };
  devices: DeviceInfo[];
}
export interface Poll {
  hello: Hello;
  /** The `time` of the last answer. Without it, no reaction is sent. */
  since?: number | null;
}
export interface Polled {
  state: TableState;
  reactions: Reacted[];
  time: number;
}
/** A spectator's, if the token opens no seat. */
export interface TableState {
  type: "state";
  id: string;
  seq: number;
  revision: number;
  phase: "lobby" | "playing" | "sheet" | "over";
  rules: RulesInfo;
  teams: number;
  seats: SeatInfo[];
  settings: Settings;
  hints_allowed: boolean;
  practice: boolean;
  match_number: number;
  deal_number: number;
  awaited: number[];
  deputy: number | null;
  winner: number | null;
  tally: number[];
  count: WinCount[];
  spectators: number;
  shuffle: ShuffleInfo;
  seat: number | null;
  may_take_back: boolean;
  sheet: Sheet | null;
  sheet_players: PlayerInfo[];
  lesson: LessonInfo | null;
  view: ViewInfo;
  /** What is left of the turn. */
  clock_ms: number | null;
  /** This permanent table's host has been away a week. A bot may then stand in for them. */
  host_is_gone: boolean;
  /** This seat can become the host. */
  may_take_over: boolean;
}
export interface SeatInfo {
  side: number;
  /** None while the seat is free. */
  name: string | null;
  bot: string | null;
  /** What players should know about this bot here. */
  note: MessageInfo | null;
  away: boolean;
  /** A bot plays for this person until they return. */
  stand_in: boolean;
  /** Has asked for the next deal, or for a rematch. */
  ready: boolean;
  /** This person did not play the deal that has just ended. */
  newcomer: boolean;
  /** This seat is the host's, or their guest's. */
  is_host: boolean;
}
export interface Settings {
  /** Allows hints among people. */
  hints: boolean;
  /** The turn clock, from 5 seconds; 0 is off. When it runs out, a bot plays that one card. */
  clock_seconds: number;
  bot_delay_ms: number;
  /** Keeps a full table in the lobby. Turning it off starts play. */
  wait_for_host: boolean;
  /** People come and go between their turns. Its clock is `clock_days`, not `clock_seconds`. */
  slow: boolean;
  /** It runs whether or not anyone is there; 0 is off. */
  clock_days: number;
  /** Lets a bot stand in at a slow game. Once play has begun, everyone must be there to see it. */
  slow_stand_ins: boolean;
  /** The table never expires. It needs a `name`. */
  permanent: boolean;
  name: string;
}
/** The matches that one player, or one team, has won at this table. */
export interface WinCount {
  names: string[];
  wins: number;
  /** Where they sit now, if they do. */
  side: number | null;
}
/** The server's commitments to its secrets. */
export interface ShuffleInfo {
  current: string | null;
  /** Note it before sending randomness for the coming deal. */
  next: string;
}
export interface Reacted {
  type: "reaction";
  seat: number;
  reaction: "hello" | "well_played" | "thanks" | "oops" | "lucky" | "your_turn" | "one_moment" | "good_game";
}
export interface Pong {
  type: "pong";
}
export interface PortraitInfo {
  rating: RatingInfo | null;
  /** The oldest first. */
  matches: PortraitMatch[];
  choices: number;
  /** With those whose cause was not found, which are in no entry of `faults`. */
  mistakes: number;
  /** The most frequent first. */
  faults: FaultCount[];
  /** The deals still to be reviewed, the latest first. */
  pending: DealAddress[];
}
/** Of the latest deals that had no hint, no take-back and no stand-in. */
export interface RatingInfo {
  value: number;
  /** At 95%. */
  interval: number[];
  deals: number;
  trend: ("up" | "down" | "steady") | null;
  /** The bot whose rating is nearest. */
  level: string;
  /** The presets that lent their scale to other rules or another seating. */
  borrowed: string[];
}
export interface PortraitMatch {
  table: string;
  match: number;
  seat: number;
  updated_at: number;
  /** For each reviewed deal, in order. */
  lost: number[];
}
/** A position to play on from, once the others have answered the move. */
export interface Practice {
  rules: RulesInfo;
  players: PlayerInfo[];
  seat: number;
  view: ViewInfo;
  line: string[];
  standing: StandingInfo[];
  hint: HintInfo | null;
  verdict: Verdict | null;
  /** Once the deal is over. */
  result: ResultInfo | null;
  /** For a deal that was really played, its points by side. */
  original: number[] | null;
  /** After the answer to an own mistake, the days until it returns; 0 once it is learnt. */
  returns_in?: number | null;
}
/** How one point stands for the asking seat's side. `counts` and `cards` go by side. */
export interface StandingInfo {
  kind: string;
  state: "won" | "lost" | "tie" | "open";
  counts: number[];
  /** For the primiera, the cards that count so far. */
  cards: string[][];
  /** For cards and diamonds, how many are in no pile. */
  left: number;
}
/** One move against the best. It is flagged when it has a `fault`. */
export interface Verdict {
  reason: MessageInfo;
  details: MessageInfo | null;
  idea:
    | (
        | "sums"
        | "sweeps"
        | "coins"
        | "settebello"
        | "sevens"
        | "guard"
        | "counting"
        | "setup"
        | "last_capture"
        | "partner"
        | "match"
        | "misere"
      )
    | null;
  risk: RiskInfo | null;
  kept: string[];
  swings: {
    [k: string]: number;
  };
  solution: SolutionInfo | null;
  move: string;
  forced: boolean;
  best: string;
  /** Expected points. Noise can take it below 0. */
  loss: number;
  error: number;
  /** The chance of winning the match after the move. */
  win: number;
  fault:
    | (
        | "sums"
        | "sweeps"
        | "coins"
        | "settebello"
        | "sevens"
        | "guard"
        | "counting"
        | "setup"
        | "last_capture"
        | "partner"
        | "match"
        | "misere"
      )
    | "unexplained"
    | null;
  /** What makes a move that is not flagged worth a look. */
  remark: ("bad_luck" | "match") | null;
}
export interface PracticeRequest {
  start: Retry | PuzzleAddress | OwnMistake | TypedStart;
  /**
   * Every move since the start, as the last reply gave them.
   *
   * @maxItems 40
   */
  line?: string[];
  move?: string | null;
  /** The player has seen the hint, so until tomorrow a mistake does not count as put right. */
  hinted?: boolean;
}
export interface Retry {
  table: string;
  match: number;
  deal: number;
  seat: number;
  /** How many cards had been played. */
  play: number;
}
export interface PuzzleAddress {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  seed: number;
  at: number;
}
export interface TypedStart {
  /** Its link's code. */
  position: string;
  /** Draws the cards that it leaves unknown. */
  seed: number;
}
export interface ProfileInfo {
  /** Whether the request named a device, by its header or by the cookie. */
  known: boolean;
}
export interface ProfileLink {
  link: Link | null;
  /** A link works, but only the devices that made or followed it can show it. */
  made_elsewhere?: boolean;
}
export interface PushEndpoint {
  endpoint: string;
}
export interface PushKey {
  /** The `applicationServerKey` to subscribe with; null if this server sends no notices. */
  key: string | null;
}
export interface PushSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  language?: string;
}
export interface QrCode {
  /** An SVG image in a `data:` address. */
  image: string;
}
export interface QrRequest {
  url: string;
}
export interface QuestionInfo {
  /** How many has one of `sides`; who has each of `cards`; which of `cards` is a side's best. */
  kind: "count" | "owners" | "best";
  point: string;
  sides: number[];
  cards: string[];
  /** The counts to offer. */
  numbers: number[];
}
export interface React {
  reaction: "hello" | "well_played" | "thanks" | "oops" | "lucky" | "your_turn" | "one_moment" | "good_game";
}
export interface RecordInfo {
  /** The weakest first. */
  levels: LevelRecord[];
  suggested: string;
  reason: "first" | "stay" | "up" | "down";
}
/** The body of every reply that is not a 2xx. */
export interface Refusal {
  error: MessageInfo;
}
export interface Refused {
  type: "error";
  error: MessageInfo;
}
export interface ReviewStep {
  done: number;
  total: number;
  /** How many of the match's deals are finished. */
  deals: number;
  /** None until `done` reaches `total`: ask again. */
  review: DealReviewInfo | null;
}
export interface RuleFile {
  filename: string;
  text: string;
}
export interface RulingInfo {
  card: string;
  /** At most 25, and laying the card if that is legal. */
  moves: AllowedMove[];
  /** How many captures are not listed. */
  more: number;
  why: MessageInfo[];
}
export interface RulingRequest {
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  /** @maxItems 11 */
  hand: string[];
  /** @maxItems 40 */
  table: string[];
  /** It is the very last card of the deal. */
  last_card?: boolean;
  /** What the wild seven was declared as. */
  wild_rank?: string | null;
}
export interface RunDeal {
  points: number;
  /** The best of the other sides'. */
  against: number;
  parting: Parting | null;
}
export interface RunInfo {
  name: string;
  is_own: boolean;
  played: number;
  /** Only those that the caller has played too. */
  deals: RunDeal[];
}
export interface ScoreChange {
  revision: number;
  /** @maxItems 12 */
  names: string[];
  rules:
    | {
        [k: string]: boolean | number | string;
      }
    | string;
  rules_name?: string | null;
  /** Gives the score as it would be, and stores nothing. */
  preview?: boolean;
}
export interface ScoreReport {
  /**
   * @minItems 2
   * @maxItems 2
   */
  entrants: string[];
  entrant: string;
  /** @maxItems 3 */
  games: number[][];
}
export interface ScoredInfo {
  totals: number[];
  /** They name only the cards that are known. */
  points: PointInfo[];
  why: MessageInfo1;
  /** By points: the most that a side could have, where its total was not needed. */
  at_most: (number | null)[];
}
/** A sentence: its catalogue key and parameters for any language, and its English. */
export interface MessageInfo1 {
  key: string;
  params: {
    [k: string]: unknown;
  };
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
export interface SetInfo {
  id: string;
  rules: RulesInfo;
  opponent: string;
  count: number;
  /** The caller's own first. */
  runs: RunInfo[];
  /** For a link, with the caller's run. */
  code: string;
  updated_at: number;
}
export interface SetMove {
  /** How many cards had been played. */
  plays?: number;
  /** Without one, the opponents play if it is their turn. */
  move?: string | null;
}
export interface SitDown {
  name: string;
  /** The first free one, if none is named. */
  seat?: number | null;
  entropy?: string;
}
export interface TableCount {
  tables: number | null;
}
export interface TableState1 {
  type: "state";
  id: string;
  seq: number;
  revision: number;
  phase: "lobby" | "playing" | "sheet" | "over";
  rules: RulesInfo;
  teams: number;
  seats: SeatInfo[];
  settings: Settings;
  hints_allowed: boolean;
  practice: boolean;
  match_number: number;
  deal_number: number;
  awaited: number[];
  deputy: number | null;
  winner: number | null;
  tally: number[];
  count: WinCount[];
  spectators: number;
  shuffle: ShuffleInfo;
  seat: number | null;
  may_take_back: boolean;
  sheet: Sheet | null;
  sheet_players: PlayerInfo[];
  lesson: LessonInfo | null;
  view: ViewInfo;
  /** What is left of the turn. */
  clock_ms: number | null;
  /** This permanent table's host has been away a week. A bot may then stand in for them. */
  host_is_gone: boolean;
  /** This seat can become the host. */
  may_take_over: boolean;
}
/** One match in a player's list. */
export interface TableSummary {
  /** Its table's. Of a `copy`, it leads only to the replay and the review. */
  id: string;
  match_number: number;
  /** A finished match's id, which is the same on every host. */
  result: string | null;
  /** It came in a backup, and has no table here. */
  copy: boolean;
  /** The table where it began. */
  origin: string;
  /** As `before`, it gives the page that follows this line. */
  cursor: string;
  phase: "lobby" | "playing" | "sheet" | "over";
  rules: RulesInfo;
  teams: number;
  names: (string | null)[];
  bots: (string | null)[];
  /** This player's, and their guests'. */
  seats: number[];
  score: number[];
  winner: number | null;
  finished_deals: number;
  practice: boolean;
  /** The seats that had most of their cards played by a stand-in or the clock. */
  absentees: number[];
  /** In seconds since 1970. */
  updated_at: number;
  /** The table waits for one of `seats`: to play, to leave a sheet, or to start or play again. */
  your_turn: boolean;
  /** The people whom it waits for. Like the next two, it is empty on a table's earlier matches. */
  awaited: number[];
  /** The seats that have asked to play again. */
  rematch: number[];
  /** When a slow game's clock runs out. */
  due_at: number | null;
  slow: boolean;
  permanent: boolean;
  /** The table's. */
  name: string;
}
export interface TakeBack {
  seq: number;
}
export interface TourInfo {
  villages: VillageInfo[];
  /** The village after the furthest that was won. */
  next: number;
}
export interface VillageInfo {
  number: number;
  bot: string;
  character: string;
  idea:
    | "sums"
    | "sweeps"
    | "coins"
    | "settebello"
    | "sevens"
    | "guard"
    | "counting"
    | "setup"
    | "last_capture"
    | "partner"
    | "match"
    | "misere";
  in_pairs: boolean;
  won: boolean;
  /** The road has led here. A village that is not open can be played all the same. */
  open: boolean;
  /** A match has ended here. */
  played: boolean;
  /** Where a match goes on. */
  table: string | null;
}
export interface TunnelInfo {
  stage: "off" | "opening" | "open" | "failed" | "ended";
  url: string | null;
  /** Why it failed, in the words of `cloudflared`. */
  cause: string | null;
  /** The command that installs `cloudflared` on the server's computer, while that is missing. */
  install: string | null;
}
export interface TunnelOrder {
  /** From the private link that the server prints as it starts. */
  secret: string;
  /** Left out, nothing changes. */
  open?: boolean | null;
}
export interface TypedList {
  text: string;
  team_size?: number;
  /** Draws those who came alone into teams. */
  draw_teams?: boolean;
}
export interface Valued {
  /** For a link. */
  code: string;
  hint: HintInfo;
  /** The best first. */
  moves: MoveWorth[];
  /** What the answer rests on. */
  notes: MessageInfo[];
}
/** One of the two. */
export interface Working {
  question?: QuestionInfo | null;
  scored?: ScoredInfo | null;
}
