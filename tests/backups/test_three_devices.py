"""Three devices play, keep, remove and merge, in any order."""

import random
from contextlib import AsyncExitStack
from itertools import permutations

import pytest

from scopa.device.memory import in_memory
from tests.backups.test_backups import ALL_FOUR
from tests.phones import Phone


class Household:
    """It notes, apart from the application, all that was finished, written down and removed."""

    def __init__(self, phones, rng):
        self.phones, self.rng, self.files = phones, rng, []
        self.results, self.removed, self.entries = set(), set(), set()
        self.rules, self.discarded = set(), set()

    async def play(self, phone):
        going_on = await phone.going_on()
        if going_on and self.rng.random() < 0.8:
            game = await phone.resume(self.rng.choice(going_on).id)
        else:
            game = await phone.open("novice")
        if self.rng.random() < 0.5:
            await game.finish_match(self.rng.choice)
        else:
            await game.play(self.rng.randint(1, 6), self.rng.choice)
        self.results |= {each.result for each in await phone.finished()}

    async def remove_a_match(self, phone):
        if finished := await phone.finished():
            gone = self.rng.choice(finished).id
            self.removed |= {each.result for each in finished if each.id == gone}
            await phone.hide_table(id=gone)

    async def keep_rules(self, phone):
        self.rules.add(name := f"Ours {len(self.rules)}")
        await phone.keep_rules({"name": name, "rules": "adecec"})

    async def discard_rules(self, phone):
        if kept := await phone.list_rules():
            self.discarded.add((gone := self.rng.choice(kept)).rules.name)
            await phone.discard_rules(id=gone.id)

    async def enter_a_deal(self, phone):
        new = {"rules": {"target": 500}, "names": ["Anna", "Petru"]}
        score = self.rng.choice(await phone.list_scores() or [await phone.start_score(new)])
        self.entries.add(sweeps := divmod(len(self.entries), 5))
        change = {"revision": score.revision, "entry": ALL_FOUR | {"sweeps": sweeps}}
        await phone.enter_deal(change, id=score.id, number=len(score.deals) + 1)

    async def back_up(self, phone):
        self.files.append(await phone.backup())

    async def merge(self, phone):
        file = self.rng.choice([*self.files, await self.rng.choice(self.phones).backup()])
        await phone.merge(file)
        assert await phone.merge(file) == {}


async def contents(phone):
    scores = [[tuple(deal.entry.sweeps) for deal in s.deals] for s in await phone.list_scores()]
    return (
        sorted(each.result for each in await phone.finished()),
        sorted(each.rules.name for each in await phone.list_rules()),
        sorted(scores),
    )


@pytest.mark.anyio
@pytest.mark.parametrize("seed", range(12))
async def test_every_match_is_counted_once_and_nothing_is_lost(seed):
    rng = random.Random(seed)
    async with AsyncExitStack() as hosts:
        phones = [Phone(await hosts.enter_async_context(in_memory())) for _ in range(3)]
        home = Household(phones, rng)
        steps = [home.play, home.merge] * 3 + [home.enter_a_deal, home.back_up] * 2
        steps += [home.remove_a_match, home.keep_rules, home.discard_rules]
        for _ in range(40):
            await rng.choice(steps)(rng.choice(phones))
        pairs = list(permutations(phones, 2))
        for one, other in rng.sample(pairs, 6) * 2:
            await one.merge(other)
        results, rules, scores = settled = await contents(phones[0])
        assert results == sorted(home.results - home.removed)
        assert rules == sorted(home.rules - home.discarded)
        assert {entry for score in scores for entry in score} == home.entries
        assert not any(a == b[: len(a)] and a for a, b in permutations(scores, 2))
        for phone in phones:
            for file in [*home.files, *[await other.backup() for other in phones]]:
                assert await phone.merge(file) == {}
            assert await contents(phone) == settled
            levels = (await phone.record_by_level()).levels
            assert sum(len(level.won) for level in levels) == len(results)
