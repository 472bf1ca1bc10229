// Generated from the server's schema by build/types.mjs. Do not edit.

import type { Watch } from "./line";
import type * as wire from "./wire";

/** A file to save. */
export interface Download {
  filename: string;
  text: string;
}

/** One method for each operation. A refusal rejects with a `Failure`. */
export interface Calls {
  addContestEntrant(args: { id: string; body: wire.LateEntrant }): Promise<wire.ContestChange>;
  changeContestEntrant(args: { id: string; entrant: number; body: wire.EntrantChange }): Promise<wire.ContestChange>;
  changePlayer(args: { body: wire.PlayerChange }): Promise<wire.PlayerProfile>;
  changeScore(args: { id: string; body: wire.ScoreChange }): Promise<wire.KeptScore>;
  changeSettings(args: { id: string; body: wire.SettingsChange; token: string | null }): Promise<void>;
  checkRules(args: { body: wire.NamedRules }): Promise<wire.RulesInfo>;
  claim(args: { id: string; token: string | null }): Promise<wire.Keys>;
  discardContest(args: { id: string }): Promise<void>;
  discardKeptMatch(args: { id: string }): Promise<void>;
  discardRules(args: { id: string }): Promise<void>;
  discardScore(args: { id: string }): Promise<void>;
  discardSet(args: { id: string }): Promise<void>;
  download(args: { id: string; number: number }): Promise<Download>;
  drawQr(args: { body: wire.QrRequest }): Promise<wire.QrCode>;
  enterContestResult(args: { id: string; number: number; body: wire.MatchResult }): Promise<wire.ContestChange>;
  enterDeal(args: { id: string; number: number; body: wire.DealChange }): Promise<wire.KeptScore>;
  enterMoves(args: { body: wire.EnteredDeal }): Promise<wire.Entering>;
  eraseProfile(): Promise<void>;
  exportContest(args: { id: string; table: ("ranking" | "matches"); language?: ("co" | "fr" | "it" | "en" | "es") }): Promise<Download>;
  findPuzzle(args: { body: wire.DrillRequest }): Promise<wire.PuzzleAddress>;
  findRules(args: { body: wire.FinderAnswers }): Promise<wire.FoundRules>;
  findTable(args: { code: string }): Promise<wire.FoundTable>;
  followContest(args: { id: string; after?: (number | null) }): Promise<wire.ContestInfo>;
  followProfileLink(args: { body: wire.FollowedLink }): Promise<wire.LinkedProfile>;
  forecastContest(args: { body: wire.Hall }): Promise<wire.Outlook>;
  goOn(args: { id: string; body: wire.GoOn; token: string | null }): Promise<wire.TableState>;
  goOnWithDay(args: { day: string; body: wire.DailyGame }): Promise<wire.DailyDeal>;
  hideTable(args: { id: string }): Promise<void>;
  hint(args: { id: string; token: string | null }): Promise<wire.HintInfo>;
  invite(args: { id: string; token: string | null }): Promise<wire.Invitation>;
  inviteToContest(args: { id: string }): Promise<wire.Link>;
  keepRecord(args: { name?: string; body: Blob }): Promise<wire.KeptMatch>;
  keepRules(args: { body: wire.NamedRules }): Promise<wire.KeptRules>;
  keys(args: { id: string }): Promise<wire.Keys>;
  linkBack(args: { body: wire.LostSeat }): Promise<wire.Link>;
  listContests(): Promise<wire.ContestLine[]>;
  listKeptMatches(): Promise<wire.KeptMatch[]>;
  listMatches(args?: { before?: string; limit?: number }): Promise<wire.TableSummary[]>;
  listMistakes(args: { today: string }): Promise<wire.MistakesInfo>;
  listRules(): Promise<wire.KeptRules[]>;
  listScores(): Promise<wire.KeptScore[]>;
  listSets(): Promise<wire.SetInfo[]>;
  look(args: { id: string; token: string | null }): Promise<wire.TableState>;
  lookAtDay(args: { day: string }): Promise<wire.DailyInfo>;
  makeBackup(args: { body: wire.BackupRequest }): Promise<Download>;
  makeProfileLink(): Promise<wire.ProfileLink>;
  makeSet(args: { body: wire.FreshSet }): Promise<wire.SetInfo>;
  makeSetOfMatch(args: { body: wire.MatchSet }): Promise<wire.SetInfo>;
  mayITake(args: { body: wire.RulingRequest }): Promise<wire.RulingInfo[]>;
  memoryDrill(args: { body: wire.MemoryRequest }): Promise<wire.MemoryDrill>;
  menu(): Promise<wire.Menu>;
  move(args: { id: string; body: wire.MoveRequest; token: string | null }): Promise<wire.TableState>;
  moveInDay(args: { day: string; body: wire.DailyMove }): Promise<wire.DailyDeal>;
  noteDrill(args: { body: wire.DrillScore }): Promise<wire.DrillTotals>;
  openBackup(args: { name?: string; only_results?: boolean; body: Blob }): Promise<wire.OpenedBackup>;
  openLesson(args: { body: wire.NewLesson }): Promise<wire.OpenedTable>;
  openLink(args: { body: wire.LinkCode }): Promise<wire.OpenedLink>;
  openRecord(args: { name?: string; body: Blob }): Promise<wire.MatchReplay>;
  openTable(args: { body: wire.NewTable }): Promise<wire.OpenedTable>;
  pastMatches(args: { id: string; before?: (number | null); limit?: number }): Promise<wire.PastMatch[]>;
  playContestMatch(args: { id: string; number: number; body: wire.PlayRequest }): Promise<wire.MatchTable>;
  playSet(args: { id: string; number: number; body: wire.SetMove }): Promise<wire.DailyDeal>;
  player(): Promise<wire.PlayerProfile>;
  poll(args: { id: string; body: wire.Poll }): Promise<wire.Polled>;
  portrait(): Promise<wire.PortraitInfo>;
  practise(args: { body: wire.PracticeRequest }): Promise<wire.Practice>;
  profileLink(): Promise<wire.ProfileLink>;
  pushKey(): Promise<wire.PushKey>;
  putOut(args: { id: string }): Promise<void>;
  react(args: { id: string; body: wire.React; token: string | null }): Promise<void>;
  readContestFile(args: { team_size?: number; name?: string; body: Blob }): Promise<wire.EntryList>;
  readContestList(args: { body: wire.TypedList }): Promise<wire.EntryList>;
  readRuleFile(args: { name?: string; body: Blob }): Promise<wire.RulesInfo>;
  recordByLevel(): Promise<wire.RecordInfo>;
  rememberProfile(): Promise<wire.ProfileInfo>;
  replay(args: { id: string; number: number; deal?: (number | null) }): Promise<wire.MatchReplay>;
  reportContestScore(args: { id: string; number: number; body: wire.ScoreReport }): Promise<wire.ContestInfo>;
  resetSeat(args: { id: string; seat: number; body: wire.SeatChange; token: string | null }): Promise<void>;
  review(args: { body: wire.DealAddress }): Promise<wire.ReviewStep>;
  revokeProfileLink(): Promise<void>;
  setContestTables(args: { id: string; body: wire.TableCount }): Promise<wire.ContestChange>;
  settleContestImpasse(args: { id: string; body: wire.ImpasseChoice }): Promise<wire.ContestChange>;
  showContest(args: { id: string; after?: (number | null) }): Promise<wire.ContestInfo>;
  showScore(args: { id: string }): Promise<wire.KeptScore>;
  showSet(args: { id: string; name?: string }): Promise<wire.SetInfo>;
  sitDown(args: { id: string; body: wire.SitDown }): Promise<wire.SeatKey>;
  standIn(args: { id: string; seat: number; token: string | null }): Promise<void>;
  standing(args: { id: string; token: string | null }): Promise<wire.StandingInfo[]>;
  startContest(args: { body: wire.NewContest }): Promise<wire.ContestInfo>;
  startScore(args: { body: wire.NewScore }): Promise<wire.KeptScore>;
  steerTunnel(args: { body: wire.TunnelOrder }): Promise<wire.TunnelInfo>;
  strikeDeal(args: { id: string; number: number; revision: number }): Promise<wire.KeptScore>;
  subscribe(args: { body: wire.PushSubscription }): Promise<void>;
  swapSeats(args: { id: string; body: wire.SeatSwap; token: string | null }): Promise<void>;
  takeBack(args: { id: string; body: wire.TakeBack; token: string | null }): Promise<wire.TableState>;
  takeOver(args: { id: string; token: string | null }): Promise<wire.Keys>;
  tour(): Promise<wire.TourInfo>;
  transfer(args: { id: string; seat?: (number | null); token: string | null }): Promise<wire.Link>;
  tryDayAgain(args: { day: string }): Promise<void>;
  undoContestDraw(args: { id: string }): Promise<wire.EntryList>;
  undoContestStep(args: { id: string; number: number }): Promise<wire.ContestChange>;
  unsubscribe(args: { body: wire.PushEndpoint }): Promise<void>;
  valuePosition(args: { body: wire.TypedPosition }): Promise<wire.Valued>;
  words(args: { language: ("co" | "fr" | "it" | "en" | "es") }): Promise<Record<string, (string | Record<string, string>)>>;
  work(args: { id: string; body: wire.DealEntry }): Promise<wire.Working>;
  writeRuleFile(args: { language?: ("co" | "fr" | "it" | "en" | "es"); pack?: ("corsican" | "italian" | "spanish" | "french"); body: wire.NamedRules }): Promise<wire.RuleFile>;
}

/** All that the page asks of the application, wherever that runs. */
export interface Backend extends Calls {
  watch: Watch;
}

export interface Route {
  method: string;
  path: string;
  file?: boolean;
}

export const ROUTES: Record<keyof Calls, Route> = {
  addContestEntrant: { method: "POST", path: "/api/contests/{id}/entrants" },
  changeContestEntrant: { method: "PATCH", path: "/api/contests/{id}/entrants/{entrant}" },
  changePlayer: { method: "PATCH", path: "/api/profile" },
  changeScore: { method: "PATCH", path: "/api/scores/{id}" },
  changeSettings: { method: "PATCH", path: "/api/tables/{id}/settings" },
  checkRules: { method: "POST", path: "/api/rules/check" },
  claim: { method: "POST", path: "/api/tables/{id}/claim" },
  discardContest: { method: "DELETE", path: "/api/contests/{id}" },
  discardKeptMatch: { method: "DELETE", path: "/api/kept-matches/{id}" },
  discardRules: { method: "DELETE", path: "/api/device/rules/{id}" },
  discardScore: { method: "DELETE", path: "/api/scores/{id}" },
  discardSet: { method: "DELETE", path: "/api/sets/{id}" },
  download: { method: "GET", path: "/api/tables/{id}/matches/{number}/record", file: true },
  drawQr: { method: "POST", path: "/api/qr" },
  enterContestResult: { method: "PUT", path: "/api/contests/{id}/matches/{number}" },
  enterDeal: { method: "PUT", path: "/api/scores/{id}/deals/{number}" },
  enterMoves: { method: "POST", path: "/api/entries" },
  eraseProfile: { method: "DELETE", path: "/api/profile" },
  exportContest: { method: "GET", path: "/api/contests/{id}/export", file: true },
  findPuzzle: { method: "POST", path: "/api/coach/puzzle" },
  findRules: { method: "POST", path: "/api/rules/find" },
  findTable: { method: "GET", path: "/api/codes/{code}" },
  followContest: { method: "GET", path: "/api/halls/{id}" },
  followProfileLink: { method: "POST", path: "/api/profile/follow" },
  forecastContest: { method: "POST", path: "/api/contests/forecast" },
  goOn: { method: "POST", path: "/api/tables/{id}/next" },
  goOnWithDay: { method: "POST", path: "/api/daily/{day}/next" },
  hideTable: { method: "DELETE", path: "/api/device/tables/{id}" },
  hint: { method: "GET", path: "/api/tables/{id}/hint" },
  invite: { method: "POST", path: "/api/tables/{id}/invitation" },
  inviteToContest: { method: "POST", path: "/api/contests/{id}/invitation" },
  keepRecord: { method: "POST", path: "/api/kept-matches" },
  keepRules: { method: "POST", path: "/api/device/rules" },
  keys: { method: "GET", path: "/api/tables/{id}/keys" },
  linkBack: { method: "POST", path: "/api/tunnel/link-back" },
  listContests: { method: "GET", path: "/api/contests" },
  listKeptMatches: { method: "GET", path: "/api/kept-matches" },
  listMatches: { method: "GET", path: "/api/device/tables" },
  listMistakes: { method: "GET", path: "/api/coach/mistakes" },
  listRules: { method: "GET", path: "/api/device/rules" },
  listScores: { method: "GET", path: "/api/scores" },
  listSets: { method: "GET", path: "/api/sets" },
  look: { method: "GET", path: "/api/tables/{id}" },
  lookAtDay: { method: "GET", path: "/api/daily/{day}" },
  makeBackup: { method: "POST", path: "/api/profile/backup", file: true },
  makeProfileLink: { method: "PUT", path: "/api/profile/link" },
  makeSet: { method: "POST", path: "/api/sets" },
  makeSetOfMatch: { method: "POST", path: "/api/sets/of-match" },
  mayITake: { method: "POST", path: "/api/rulings" },
  memoryDrill: { method: "POST", path: "/api/coach/memory" },
  menu: { method: "GET", path: "/api/menu" },
  move: { method: "POST", path: "/api/tables/{id}/moves" },
  moveInDay: { method: "POST", path: "/api/daily/{day}/moves" },
  noteDrill: { method: "POST", path: "/api/coach/memory/score" },
  openBackup: { method: "PUT", path: "/api/profile/backup" },
  openLesson: { method: "POST", path: "/api/lessons" },
  openLink: { method: "POST", path: "/api/links" },
  openRecord: { method: "POST", path: "/api/records" },
  openTable: { method: "POST", path: "/api/tables" },
  pastMatches: { method: "GET", path: "/api/tables/{id}/matches" },
  playContestMatch: { method: "POST", path: "/api/halls/{id}/matches/{number}/table" },
  playSet: { method: "POST", path: "/api/sets/{id}/deals/{number}" },
  player: { method: "GET", path: "/api/profile" },
  poll: { method: "POST", path: "/api/tables/{id}/poll" },
  portrait: { method: "GET", path: "/api/coach/portrait" },
  practise: { method: "POST", path: "/api/coach/practice" },
  profileLink: { method: "GET", path: "/api/profile/link" },
  pushKey: { method: "GET", path: "/api/push/key" },
  putOut: { method: "DELETE", path: "/api/profile/devices/{id}" },
  react: { method: "POST", path: "/api/tables/{id}/reactions" },
  readContestFile: { method: "POST", path: "/api/contests/file" },
  readContestList: { method: "POST", path: "/api/contests/list" },
  readRuleFile: { method: "POST", path: "/api/rules/read" },
  recordByLevel: { method: "GET", path: "/api/device/record" },
  rememberProfile: { method: "POST", path: "/api/profile" },
  replay: { method: "GET", path: "/api/tables/{id}/matches/{number}" },
  reportContestScore: { method: "POST", path: "/api/halls/{id}/matches/{number}/score" },
  resetSeat: { method: "PUT", path: "/api/tables/{id}/seats/{seat}" },
  review: { method: "POST", path: "/api/coach/review" },
  revokeProfileLink: { method: "DELETE", path: "/api/profile/link" },
  setContestTables: { method: "PUT", path: "/api/contests/{id}/tables" },
  settleContestImpasse: { method: "POST", path: "/api/contests/{id}/impasse" },
  showContest: { method: "GET", path: "/api/contests/{id}" },
  showScore: { method: "GET", path: "/api/scores/{id}" },
  showSet: { method: "GET", path: "/api/sets/{id}" },
  sitDown: { method: "POST", path: "/api/tables/{id}/seats" },
  standIn: { method: "POST", path: "/api/tables/{id}/seats/{seat}/stand-in" },
  standing: { method: "GET", path: "/api/tables/{id}/standing" },
  startContest: { method: "POST", path: "/api/contests" },
  startScore: { method: "POST", path: "/api/scores" },
  steerTunnel: { method: "POST", path: "/api/tunnel" },
  strikeDeal: { method: "DELETE", path: "/api/scores/{id}/deals/{number}" },
  subscribe: { method: "PUT", path: "/api/push/subscription" },
  swapSeats: { method: "POST", path: "/api/tables/{id}/swap" },
  takeBack: { method: "POST", path: "/api/tables/{id}/take-back" },
  takeOver: { method: "POST", path: "/api/tables/{id}/take-over" },
  tour: { method: "GET", path: "/api/tour" },
  transfer: { method: "POST", path: "/api/tables/{id}/transfer" },
  tryDayAgain: { method: "POST", path: "/api/daily/{day}/again" },
  undoContestDraw: { method: "DELETE", path: "/api/contests/{id}/draw" },
  undoContestStep: { method: "DELETE", path: "/api/contests/{id}/steps/{number}" },
  unsubscribe: { method: "POST", path: "/api/push/unsubscribe" },
  valuePosition: { method: "POST", path: "/api/positions" },
  words: { method: "GET", path: "/api/words/{language}" },
  work: { method: "POST", path: "/api/scores/{id}/work" },
  writeRuleFile: { method: "POST", path: "/api/rules/write" },
};
