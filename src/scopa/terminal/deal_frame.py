"""How a deal opens and closes on the screen, in play and in replay."""

from scopa.engine.match import Match
from scopa.engine.messages import message
from scopa.engine.scoring import total_score, verdict
from scopa.terminal.company import Company
from scopa.terminal.screen import Screen
from scopa.terminal.sheet import show_sheet


def open_deal(screen: Screen, match: Match, index: int, company: Company) -> None:
    """Announce a deal, its dealer and its opening table."""
    setup = match.deals[index].setup
    dealer = company.names[setup.dealer]
    screen.heading(message("sheet.deal", number=index + 1))
    screen.say("deal.dealer", name=dealer)
    if setup.opening_sweeps:
        screen.say("play.opening", name=dealer, cards=setup.opening, count=setup.opening_sweeps)
    elif setup.opening:
        screen.say("deal.opening", cards=setup.opening)


def close_deal(screen: Screen, match: Match, index: int, company: Company) -> None:
    """Show a finished deal's sheet, and what it means for the match."""
    score = total_score(match.results[: index + 1], match.seating)
    show_sheet(screen, match.results[index], company.sides(), (score, match.rules.target))
    if words := verdict(score, match.rules, match.results[index].outright_winner):
        screen.tell(words)
    if match.winner is not None and index + 1 == len(match.results):
        screen.tell(company.won(match.winner), style="bold green")
