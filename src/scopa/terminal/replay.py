"""A record, step by step, with all hands open."""

from scopa.engine.deal import Deal
from scopa.engine.messages import message
from scopa.records import Record
from scopa.terminal.board import show_declarations, show_play
from scopa.terminal.company import Company
from scopa.terminal.deal_frame import close_deal, open_deal
from scopa.terminal.screen import Screen


def replay(screen: Screen, record: Record, stepping: bool) -> None:
    """Show every move. While `stepping`, wait for Enter after each."""
    match = record.match
    company = Company(record.players, match.seating, screen.voice)
    for index, deal in enumerate(match.deals):
        if not deal.plays:
            break
        open_deal(screen, match, index, company)
        for number, (play, before) in enumerate(zip(deal.plays, deal.positions(), strict=False), 1):
            screen.show()
            show_declarations(screen, before, company)
            screen.say("replay.move", style="bold", number=number)
            _show_position(screen, before, company, hands_open=deal.is_over)
            show_play(screen, play, company)
            if stepping:
                answer = screen.ask(message("replay.step")).casefold()
                if answer.startswith("q"):
                    return
                stepping = not answer
        if deal.is_over:
            close_deal(screen, match, index, company)
    if match.winner is None:
        screen.say("replay.unfinished")


def _show_position(screen: Screen, deal: Deal, company: Company, hands_open: bool) -> None:
    rows = [(screen.voice.say("replay.table"), deal.table)]
    # Replaying a match that is still going on must not be a way to peek.
    rows += zip(company.names, deal.hands, strict=True) if hands_open else []
    for name, cards in rows:
        screen.say(
            "board.side", style="dim", name=f"  {name}", tally=[screen.cards(cards).plain or "-"]
        )
