"""Cards that a stand-in or the clock played for a person. They count for nobody."""

from collections import Counter
from collections.abc import Sequence

from scopa.engine.match import Match
from scopa.records.record import Proxy, ProxyPlay


def marks(proxy_plays: Sequence[ProxyPlay], deal: int) -> dict[int, Proxy]:
    """Return who made each such play of one deal, by its index."""
    return {each.play: each.by for each in proxy_plays if each.deal == deal}


def absentees(match: Match, proxy_plays: Sequence[ProxyPlay]) -> list[int]:
    """Return the seats that had most of their cards played for them."""
    if not proxy_plays:
        return []
    deals = match.deals
    played = Counter(play.seat for deal in deals for play in deal.plays)
    missed = Counter(deals[each.deal].plays[each.play].seat for each in proxy_plays)
    return sorted(seat for seat, count in missed.items() if 2 * count > played[seat])
