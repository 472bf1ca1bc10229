"""Who may move, and when to deal. Each gives the event to store, or raises the reason."""

from collections.abc import Set

from scopa.engine.cards import Card
from scopa.engine.errors import IllegalMoveError, ScopaError
from scopa.engine.fair_shuffle import shuffle
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.referee import check_move
from scopa.tables import events, lesson
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.keys import new_secret
from scopa.tables.lesson_deal import set_deal
from scopa.tables.table import Table


def move(table: Table, token: str | None, seq: int, given: str) -> events.Played:
    """Play a person's move, which answers the game as it stood at `seq`."""
    seat = table.owner(token)
    if seq != table.seq:
        raise ConflictError("table.moved_on", seq=table.seq)
    if table.phase != "playing":
        raise IllegalMoveError(f"table.no_move_in_{table.phase}")
    if seat != table.turn:
        raise NotAllowedError("table.not_your_turn")
    deal = table.game.deal
    chosen = check_move(given, deal.hands[seat], deal.table, deal.rules_now)
    if (taught := lesson.scripted_move(table)) and chosen != taught:
        raise IllegalMoveError("lesson.try", card=taught.card)
    return events.Played(*chosen, by_bot=False)


def offered(table: Table, legal: tuple[Move, ...]) -> tuple[tuple[Move, ...], dict[Card, Message]]:
    """Return the legal moves on offer to the seat to play, and why its other cards are not."""
    deal = table.game.deal
    hand, taught = deal.hands[deal.turn], lesson.scripted_move(table)
    if taught:
        reason = Message("lesson.try", {"card": taught.card})
        return (taught,), {card: reason for card in hand if card != taught.card}
    playable = {move.card for move in legal}
    blocked = {}
    for card in hand:
        if card not in playable:
            try:
                check_move(Move(card), hand, deal.table, deal.rules_now)
            except ScopaError as refusal:
                blocked[card] = refusal.message
    return legal, blocked


def go_on(
    table: Table, token: str | None, match_number: int, deal_number: int, entropy: str
) -> events.WentOn | None:
    """Note that a person has read a score sheet. Saying so twice changes nothing."""
    seat, game = table.owner(token), table.latest
    latest = (game.number, len(game.match.results)) if game else (1, 0)
    if latest == (1, 0) or (match_number, deal_number) > latest:
        raise ConflictError("table.deal_not_over")
    if table.lesson:
        raise NotAllowedError("lesson.fixed")
    if (match_number, deal_number) < latest or not table.seats[seat].unread_sheet:
        return None
    return events.WentOn(seat, entropy)


def may_deal(table: Table, excused: Set[int] = frozenset()) -> bool:
    """Tell whether the next deal is due. Within a match, nobody waits for the `excused` seats."""
    phase = table.phase
    if phase == "playing" or any(seat.is_free for seat in table.seats):
        return False
    if phase == "lobby":
        return not table.settings.wait_for_host
    people = {number: seat for number, seat in enumerate(table.seats) if seat.person}
    if not people:
        return phase == "sheet"
    reading = {number for number, seat in people.items() if seat.unread_sheet}
    awaited = {number for number in reading if not people[number].stand_in}
    return len(reading) < len(people) and not (awaited - excused if phase == "sheet" else awaited)


def deal(table: Table, excused: Set[int] = frozenset()) -> events.Dealt | None:
    """Shuffle, if a deal is due, with the secret that was committed to and each seat's share."""
    if not may_deal(table, excused):
        return None
    if table.lesson:
        deck, prelude = set_deal(table.rules)
        return events.Dealt(deck, (), new_secret(), prelude)
    shares = tuple(seat.entropy for seat in table.seats)
    deck = shuffle(table.next_secret, shares, table.rules, table.seating.players)
    rematch = table.phase == "over"
    leader = (table.game.match.first_leader + 1) % len(shares) if rematch else 0
    return events.Dealt(deck, shares, new_secret(), first_leader=leader)


def awaits_server(table: Table) -> bool:
    """Tell whether the table would stand still if no server looked at it."""
    turn = table.turn
    return may_deal(table) if turn is None else table.seats[turn].is_automatic
