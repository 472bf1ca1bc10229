import asyncio

import pytest

import scopa
from scopa.engine.fair_shuffle import commit, verify
from scopa.tables import errors
from tests.phones import key_of
from tests.tables.parties import close_tab, finish_deal, go_on, now, play_one, seat, until

pytestmark = pytest.mark.anyio
LONG = {"target": 99}


async def test_a_move_sent_twice_or_from_two_tabs_at_once_is_played_once(service):
    party = await seat(service)
    table = await now(service, party)
    asked = party.id, party.tokens[0], table.seq, str(table.view(0).moves[0])
    outcomes = await asyncio.gather(
        service.move(*asked), service.move(*asked), return_exceptions=True
    )
    assert sum(isinstance(outcome, errors.ConflictError) for outcome in outcomes) == 1
    with pytest.raises(errors.ConflictError) as refusal:
        await service.move(*asked)
    assert refusal.value.message.params == {"seq": table.seq + 1}
    assert len((await now(service, party)).view(None).plays) == 1


async def test_nobody_moves_for_another_seat_and_a_refusal_changes_nothing(service):
    party, other = await seat(service), await seat(service)
    table = await now(service, party)
    legal, theirs = str(table.view(0).moves[0]), table.view(1).hand[0]
    for token, move, key in [
        (None, legal, "table.token_needed"),
        (other.tokens[0], legal, "table.unknown_token"),
        (party.host, legal, "table.seat_token_needed"),
        (party.tokens[1], legal, "table.not_your_turn"),
        (party.tokens[0], theirs, "move.not_in_hand"),
        (party.tokens[0], "banana", "card.unknown"),
    ]:
        with pytest.raises(scopa.ScopaError) as refusal:
            await service.move(party.id, token, table.seq, move)
        assert key_of(refusal) == key
    assert await now(service, party) is table


async def test_a_move_is_read_as_people_type_it(service):
    party = await seat(service)
    table = await now(service, party)
    move = table.view(0).moves[0]
    typed = " ".join([move.card, *reversed(move.taken)]).lower()
    snapshot = await service.move(party.id, party.tokens[0], table.seq, typed)
    assert snapshot.table.view(None).plays[0].move == move


async def test_two_players_pressing_next_together_get_one_new_deal(service):
    party = await seat(service, rules=LONG)
    ended = await finish_deal(service, party)
    with pytest.raises(scopa.IllegalMoveError) as refusal:
        await service.move(party.id, party.tokens[0], ended.seq, "7D")
    assert key_of(refusal) == "table.no_move_in_sheet"
    await asyncio.gather(*(go_on(service, party, number) for number in (0, 1, 0, 1)))
    table = await now(service, party)
    assert (table.phase, table.seq, table.turn) == ("playing", ended.seq + 1, 1)
    with pytest.raises(errors.ConflictError):
        await service.go_on(party.id, party.tokens[0], 1, 2)


async def test_the_sheet_waits_for_who_is_present_and_is_kept_for_who_is_not(service):
    party = await seat(service, rules=LONG)
    await finish_deal(service, party)
    assert (await go_on(service, party, 0)).phase == "sheet"
    await close_tab(service, party, 1)
    table = await until(service, party, lambda table: table.phase == "playing")
    assert [each.unread_sheet for each in table.seats] == [False, True]
    after = await go_on(service, party, 1)
    assert (after.seq, after.seats[1].unread_sheet) == (table.seq, False)


async def test_each_deck_follows_from_a_fresh_committed_secret_and_every_share(service):
    party = await seat(service, rules=LONG, sit=0)
    promised = [commit((await now(service, party)).next_secret)]
    for share in ("aa", "bb"):
        party.tokens.update([await service.sit(party.id, "Anna", entropy=share)])
    promised.append(commit((await finish_deal(service, party)).next_secret))
    await go_on(service, party, 1, "dd")
    table = await go_on(service, party, 0, "cc")
    game = table.game
    assert [proof.commitment for proof in game.proofs] == promised
    assert [proof.contributions for proof in game.proofs] == [("aa", "bb"), ("cc", "dd")]
    assert len({table.next_secret, *(proof.secret for proof in game.proofs)}) == 3
    for proof, deal in zip(game.proofs, game.match.deals, strict=True):
        verify(proof, deal.setup.deck, table.rules, 2)


async def test_a_rematch_needs_everyone_and_keeps_the_tally(service):
    party = await seat(service, (None, "novice", None, "novice"), teams=2, rules={"target": 1})
    while (table := await finish_deal(service, party)).phase != "over":
        for number in party.tokens:
            await go_on(service, party, number)
    await close_tab(service, party, 2)
    assert (await go_on(service, party, 0)).phase == "over"
    again = await go_on(service, party, 2)
    assert (again.phase, again.match_number, again.view(0).score) == ("playing", 2, (0, 0))
    assert [(win.side, count) for win, count in again.wins.items()] == [(table.winner, 1)]


async def test_many_tables_write_at_once(service):
    parties = await asyncio.gather(*(seat(service) for _ in range(60)))
    for _ in range(3):
        await asyncio.gather(*(play_one(service, party) for party in parties))
    heads = await service.rooms.store.get_many([(party.id, "status", "") for party in parties])
    assert [head.revision for head in heads.values()] == [1 + 2 + 1 + 3] * 60
