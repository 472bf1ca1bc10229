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
  changePlayer(args: { body: wire.PlayerChange }): Promise<wire.PlayerProfile>;
  changeSettings(args: { id: string; body: wire.SettingsChange; token: string | null }): Promise<void>;
  checkRules(args: { body: wire.NamedRules }): Promise<wire.RulesInfo>;
  claim(args: { id: string; token: string | null }): Promise<wire.Keys>;
  discardRules(args: { id: string }): Promise<void>;
  discardScore(args: { id: string }): Promise<void>;
  download(args: { id: string; number: number }): Promise<Download>;
  enterDeal(args: { id: string; number: number; body: wire.DealChange }): Promise<wire.KeptScore>;
  eraseProfile(): Promise<void>;
  findPuzzle(args: { body: wire.DrillRequest }): Promise<wire.PuzzleAddress>;
  findRules(args: { body: wire.FinderAnswers }): Promise<wire.FoundRules>;
  findTable(args: { code: string }): Promise<wire.FoundTable>;
  followProfileLink(args: { body: wire.FollowedLink }): Promise<wire.LinkedProfile>;
  goOn(args: { id: string; body: wire.GoOn; token: string | null }): Promise<wire.TableState>;
  goOnWithDay(args: { day: string }): Promise<wire.DailyDeal>;
  hideTable(args: { id: string }): Promise<void>;
  hint(args: { id: string; token: string | null }): Promise<wire.HintInfo>;
  invite(args: { id: string; token: string | null }): Promise<wire.Invitation>;
  keepRules(args: { body: wire.NamedRules }): Promise<wire.KeptRules>;
  keys(args: { id: string }): Promise<wire.Keys>;
  listMatches(args?: { before?: string; limit?: number }): Promise<wire.TableSummary[]>;
  listMistakes(args: { today: string }): Promise<wire.MistakesInfo>;
  listRules(): Promise<wire.KeptRules[]>;
  listScores(): Promise<wire.KeptScore[]>;
  look(args: { id: string; token: string | null }): Promise<wire.TableState>;
  lookAtDay(args: { day: string }): Promise<wire.DailyInfo>;
  makeBackup(args: { body: wire.BackupRequest }): Promise<Download>;
  makeProfileLink(): Promise<wire.ProfileLink>;
  mayITake(args: { body: wire.RulingRequest }): Promise<wire.RulingInfo[]>;
  memoryDrill(args: { body: wire.MemoryRequest }): Promise<wire.MemoryDrill>;
  menu(): Promise<wire.Menu>;
  move(args: { id: string; body: wire.MoveRequest; token: string | null }): Promise<wire.TableState>;
  moveInDay(args: { day: string; body: wire.DailyMove }): Promise<wire.DailyDeal>;
  noteDrill(args: { body: wire.DrillScore }): Promise<wire.DrillTotals>;
  openBackup(args: { name?: string; only_results?: boolean; body: Blob }): Promise<wire.OpenedBackup>;
  openLesson(): Promise<wire.OpenedTable>;
  openRecord(args: { name?: string; body: Blob }): Promise<wire.MatchReplay>;
  openTable(args: { body: wire.NewTable }): Promise<wire.OpenedTable>;
  pastMatches(args: { id: string; before?: (number | null); limit?: number }): Promise<wire.PastMatch[]>;
  player(): Promise<wire.PlayerProfile>;
  poll(args: { id: string; body: wire.Poll }): Promise<wire.Polled>;
  portrait(): Promise<wire.PortraitInfo>;
  practise(args: { body: wire.PracticeRequest }): Promise<wire.Practice>;
  profileLink(): Promise<wire.ProfileLink>;
  pushKey(): Promise<wire.PushKey>;
  putOut(args: { id: string }): Promise<void>;
  react(args: { id: string; body: wire.React; token: string | null }): Promise<void>;
  readRuleFile(args: { name?: string; body: Blob }): Promise<wire.RulesInfo>;
  recordByLevel(): Promise<wire.RecordInfo>;
  rememberProfile(): Promise<wire.ProfileInfo>;
  replay(args: { id: string; number: number; deal?: (number | null) }): Promise<wire.MatchReplay>;
  resetSeat(args: { id: string; seat: number; body: wire.SeatChange; token: string | null }): Promise<void>;
  review(args: { body: wire.DealAddress }): Promise<wire.ReviewStep>;
  revokeProfileLink(): Promise<void>;
  showScore(args: { id: string }): Promise<wire.KeptScore>;
  sitDown(args: { id: string; body: wire.SitDown }): Promise<wire.SeatKey>;
  standIn(args: { id: string; seat: number; token: string | null }): Promise<void>;
  standing(args: { id: string; token: string | null }): Promise<wire.StandingInfo[]>;
  startScore(args: { body: wire.NewScore }): Promise<wire.KeptScore>;
  strikeDeal(args: { id: string; number: number; revision: number }): Promise<wire.KeptScore>;
  subscribe(args: { body: wire.PushSubscription }): Promise<void>;
  swapSeats(args: { id: string; body: wire.SeatSwap; token: string | null }): Promise<void>;
  takeBack(args: { id: string; body: wire.TakeBack; token: string | null }): Promise<wire.TableState>;
  takeOver(args: { id: string; token: string | null }): Promise<wire.Keys>;
  transfer(args: { id: string; seat?: (number | null); token: string | null }): Promise<wire.Link>;
  tryDayAgain(args: { day: string }): Promise<void>;
  unsubscribe(args: { body: wire.PushEndpoint }): Promise<void>;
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
  changePlayer: { method: "PATCH", path: "/api/profile" },
  changeSettings: { method: "PATCH", path: "/api/tables/{id}/settings" },
  checkRules: { method: "POST", path: "/api/rules/check" },
  claim: { method: "POST", path: "/api/tables/{id}/claim" },
  discardRules: { method: "DELETE", path: "/api/device/rules/{id}" },
  discardScore: { method: "DELETE", path: "/api/scores/{id}" },
  download: { method: "GET", path: "/api/tables/{id}/matches/{number}/record", file: true },
  enterDeal: { method: "PUT", path: "/api/scores/{id}/deals/{number}" },
  eraseProfile: { method: "DELETE", path: "/api/profile" },
  findPuzzle: { method: "POST", path: "/api/coach/puzzle" },
  findRules: { method: "POST", path: "/api/rules/find" },
  findTable: { method: "GET", path: "/api/codes/{code}" },
  followProfileLink: { method: "POST", path: "/api/profile/follow" },
  goOn: { method: "POST", path: "/api/tables/{id}/next" },
  goOnWithDay: { method: "POST", path: "/api/daily/{day}/next" },
  hideTable: { method: "DELETE", path: "/api/device/tables/{id}" },
  hint: { method: "GET", path: "/api/tables/{id}/hint" },
  invite: { method: "POST", path: "/api/tables/{id}/invitation" },
  keepRules: { method: "POST", path: "/api/device/rules" },
  keys: { method: "GET", path: "/api/tables/{id}/keys" },
  listMatches: { method: "GET", path: "/api/device/tables" },
  listMistakes: { method: "GET", path: "/api/coach/mistakes" },
  listRules: { method: "GET", path: "/api/device/rules" },
  listScores: { method: "GET", path: "/api/scores" },
  look: { method: "GET", path: "/api/tables/{id}" },
  lookAtDay: { method: "GET", path: "/api/daily/{day}" },
  makeBackup: { method: "POST", path: "/api/profile/backup", file: true },
  makeProfileLink: { method: "PUT", path: "/api/profile/link" },
  mayITake: { method: "POST", path: "/api/rulings" },
  memoryDrill: { method: "POST", path: "/api/coach/memory" },
  menu: { method: "GET", path: "/api/menu" },
  tour: { method: "GET", path: "/api/tour" },
  move: { method: "POST", path: "/api/tables/{id}/moves" },
  moveInDay: { method: "POST", path: "/api/daily/{day}/moves" },
  noteDrill: { method: "POST", path: "/api/coach/memory/score" },
  openBackup: { method: "PUT", path: "/api/profile/backup" },
  openLesson: { method: "POST", path: "/api/lessons" },
  openRecord: { method: "POST", path: "/api/records" },
  openTable: { method: "POST", path: "/api/tables" },
  pastMatches: { method: "GET", path: "/api/tables/{id}/matches" },
  player: { method: "GET", path: "/api/profile" },
  poll: { method: "POST", path: "/api/tables/{id}/poll" },
  portrait: { method: "GET", path: "/api/coach/portrait" },
  practise: { method: "POST", path: "/api/coach/practice" },
  profileLink: { method: "GET", path: "/api/profile/link" },
  pushKey: { method: "GET", path: "/api/push/key" },
  putOut: { method: "DELETE", path: "/api/profile/devices/{id}" },
  react: { method: "POST", path: "/api/tables/{id}/reactions" },
  readRuleFile: { method: "POST", path: "/api/rules/read" },
  recordByLevel: { method: "GET", path: "/api/device/record" },
  rememberProfile: { method: "POST", path: "/api/profile" },
  replay: { method: "GET", path: "/api/tables/{id}/matches/{number}" },
  resetSeat: { method: "PUT", path: "/api/tables/{id}/seats/{seat}" },
  review: { method: "POST", path: "/api/coach/review" },
  revokeProfileLink: { method: "DELETE", path: "/api/profile/link" },
  showScore: { method: "GET", path: "/api/scores/{id}" },
  sitDown: { method: "POST", path: "/api/tables/{id}/seats" },
  standIn: { method: "POST", path: "/api/tables/{id}/seats/{seat}/stand-in" },
  standing: { method: "GET", path: "/api/tables/{id}/standing" },
  startScore: { method: "POST", path: "/api/scores" },
  strikeDeal: { method: "DELETE", path: "/api/scores/{id}/deals/{number}" },
  subscribe: { method: "PUT", path: "/api/push/subscription" },
  swapSeats: { method: "POST", path: "/api/tables/{id}/swap" },
  takeBack: { method: "POST", path: "/api/tables/{id}/take-back" },
  takeOver: { method: "POST", path: "/api/tables/{id}/take-over" },
  transfer: { method: "POST", path: "/api/tables/{id}/transfer" },
  tryDayAgain: { method: "POST", path: "/api/daily/{day}/again" },
  unsubscribe: { method: "POST", path: "/api/push/unsubscribe" },
  words: { method: "GET", path: "/api/words/{language}" },
  work: { method: "POST", path: "/api/scores/{id}/work" },
  writeRuleFile: { method: "POST", path: "/api/rules/write" },
};
