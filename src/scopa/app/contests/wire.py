"""A contest's requests and replies."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from scopa.app.core.wire import Bounds, MessageInfo, Reply, Request
from scopa.app.rules.wire import RuleSettings, RulesInfo
from scopa.contests.events import Stage
from scopa.contests.plan import MOST_ENTRANTS, Format
from scopa.contests.ranking import Criterion

TeamSize: TypeAlias = Annotated[int, Bounds(ge=1, le=3)]
Games: TypeAlias = Annotated[list[list[int]], Bounds(max_length=3)]
Two: TypeAlias = Annotated[list[str], Bounds(min_length=2, max_length=2)]


@dataclass(kw_only=True)
class TypedList(Request):
    text: str
    team_size: TeamSize = 1
    draw_teams: bool = False
    """Draws those who came alone into teams."""


@dataclass(kw_only=True)
class EntryList(Reply):
    names: list[str]
    text: str
    """A list that reads back as `names`."""
    alone: list[str]
    namesakes: list[str]


@dataclass(kw_only=True)
class Hall(Request):
    entrants: Annotated[int, Bounds(ge=0, le=3 * MOST_ENTRANTS)]
    tables: Annotated[int, Bounds(ge=1, le=MOST_ENTRANTS)]
    minutes: Annotated[int, Bounds(ge=1, le=100_000)]
    rules: RuleSettings | str = "famiglia"
    best_of: Annotated[int, Bounds(ge=1, le=3)] = 1
    pool_size: Annotated[int, Bounds(ge=3, le=5)] = 4
    minutes_a_match: Annotated[int, Bounds(ge=1, le=999)] | None = None
    rounds: Annotated[int, Bounds(ge=1, le=MOST_ENTRANTS)] | None = None


@dataclass(kw_only=True)
class Forecast(Reply):
    format: Format
    consolation: bool
    rounds: int | None
    fewest: int
    most: int
    """The matches that one entrant plays."""
    matches: int
    minutes: int


@dataclass(kw_only=True)
class Outlook(Reply):
    forecasts: list[Forecast]
    """The one that we suggest first."""
    minutes_a_match: int


@dataclass(kw_only=True)
class NewContest(Request):
    title: Annotated[str, Bounds(max_length=130)]
    names: list[str]
    rules: RuleSettings | str = "famiglia"
    rules_name: str | None = None
    format: Format = "pools"
    consolation: bool = False
    rounds: int | None = None
    team_size: TeamSize = 1
    pool_size: int = 4
    best_of: int = 1
    final_target: int | None = None
    tables: int | None = None


@dataclass(kw_only=True)
class ContestMatch(Reply):
    number: int
    entrants: list[str]
    title: MessageInfo
    round: int
    pool: int | None
    target: int
    table: int | None
    """While it is being played."""
    winner: str | None
    games: list[list[int]]


@dataclass(kw_only=True)
class ContestStanding(Reply):
    entrant: str
    place: int
    wins: int
    played: int
    byes: int
    scored: int
    conceded: int
    opponents_wins: int
    decided_by: Criterion
    withdrawn: bool


@dataclass(kw_only=True)
class BracketPlace(Reply):
    place: int
    number: int | None
    entrants: list[str | None]
    winner: str | None
    bye: bool


@dataclass(kw_only=True)
class BracketRound(Reply):
    title: MessageInfo
    places: list[BracketPlace]


@dataclass(kw_only=True)
class BracketInfo(Reply):
    stage: Stage
    rounds: list[BracketRound]


@dataclass(kw_only=True)
class ClaimInfo(Reply):
    number: int
    by: str | None
    """None if a table gave it."""
    games: list[list[int]]


@dataclass(kw_only=True)
class ContestInfo(Reply):
    id: str
    revision: int
    title: str
    rules: RulesInfo
    format: Format
    consolation: bool
    rounds: int | None
    team_size: int
    pool_size: int
    best_of: int
    final_target: int | None
    tables: int | None
    entrants: list[str]
    matches: list[ContestMatch]
    standings: list[ContestStanding]
    pools: list[list[ContestStanding]]
    brackets: list[BracketInfo]
    winner: str | None
    consolation_winner: str | None
    is_over: bool
    at_impasse: bool
    steps: int
    last_step: MessageInfo
    just_called: list[int]
    """The matches that the last step gave a table."""
    still_in: list[str]
    claims: list[ClaimInfo]
    online: list[int]
    """The matches that have a table on this server."""
    has_phones: bool


@dataclass(kw_only=True)
class ContestLine(Reply):
    id: str
    title: str
    entrants: int
    played: int
    winner: str | None


@dataclass(kw_only=True)
class ContestChange(Reply):
    """With a `query` or with matches that it `undoes`, the step was not taken."""

    contest: ContestInfo
    query: MessageInfo | None
    """Send it again with a `winner`."""
    undoes: list[int]
    """Send it again with `confirm`."""


@dataclass(kw_only=True)
class MatchResult(Request):
    entrants: Two
    """As the caller sees them, so that a result never lands on a match that has changed."""
    games: Games = field(default_factory=list)
    winner: str | None = None
    absent: str | None = None
    """Who forfeits."""
    correcting: bool = False
    confirm: bool = False


@dataclass(kw_only=True)
class LateEntrant(Request):
    name: str
    confirm: bool = False


@dataclass(kw_only=True)
class EntrantChange(Request):
    name: str | None = None
    withdrawn: bool | None = None
    confirm: bool = False


@dataclass(kw_only=True)
class TableCount(Request):
    tables: int | None


@dataclass(kw_only=True)
class ImpasseChoice(Request):
    rematch: bool


@dataclass(kw_only=True)
class ScoreReport(Request):
    entrants: Two
    entrant: str
    games: Games


@dataclass(kw_only=True)
class PlayRequest(Request):
    entrants: Two
    entrant: str
    slow: bool = False


@dataclass(kw_only=True)
class MatchTable(Reply):
    table: str
    seat: int | None
    """The one to take, unless the caller sits there already or their side is full."""
    commitment: str
