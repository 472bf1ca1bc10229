"""Fuzz one of our parsers: python -m benchmarks.fuzz PARSER FOLDER -max_total_time=600

It needs `pip install atheris`. FOLDER keeps the corpus and the findings. A finding is any error
but a refusal, a refusal that cannot be worded, an input that does not read back as it was read,
or one that takes over 10 s or 2 GB.
"""

import json
import random
import sys
from contextlib import suppress
from dataclasses import is_dataclass
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["scopa"]):
    from scopa import Match, bots, preset, records
    from scopa.app import load_features
    from scopa.app.backups import checking
    from scopa.app.backups import file as backup_file
    from scopa.app.core.dispatch import read_request
    from scopa.app.core.operations import OPERATIONS
    from scopa.app.core.wire import message_info
    from scopa.app.daily.days import read_day
    from scopa.app.results.presenters import match_replay
    from scopa.app.results.replays import read_record
    from scopa.bots.registry import built_in
    from scopa.engine.errors import ScopaError
    from scopa.engine.notation import read_cards, read_move, remarks
    from scopa.i18n import LANGUAGES, Voice
    from scopa.i18n.catalogue import FOLDER
    from scopa.records.shapes import to_json
    from scopa.tables.names import read_name
    from scopa.translation import po
    from scopa.translation.corrections import find_corrections
    from scopa.translation.sentences import sentences_of
    from scopa.web.config import Config, Limits, read_public_url
    from scopa.web.hosts import is_our_host

GAMES = [preset(name) for name in ("famiglia", "italiana", "escoba", "chkobba", "adecec")]
VOICES = [Voice(language) for language in LANGUAGES]
SENTENCES = sentences_of("fr", "en", FOLDER)[:400:80]
load_features()
BODIES = [operation.types.get("body") for operation in OPERATIONS.values()]
REQUESTS = list(filter(is_dataclass, BODIES))
ODD = [None, True, -1, 0, 1, 7, 2**70, 1.5, 1e999, "", "7D", "²", "\ud800", "\0", [], [[]], {}]


def text_of(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def cards(data: bytes) -> None:
    rules, text = GAMES[len(data) % len(GAMES)], text_of(data)
    language = (None, *LANGUAGES)[sum(data) % 6]
    with suppress(ScopaError):
        remarks(text, rules, language)
        read = read_cards(text, rules, language)
        assert read_cards(" ".join(read), rules) == read
    move = read_move(text, rules, language)
    assert read_move(str(move), rules) == move


def rule_file(data: bytes) -> None:
    rules, name = records.rules_from_bytes(data, "rules")
    assert records.rules_from_bytes(records.rules_to_text(rules, name).encode(), "") == (
        rules,
        name,
    )


def record(data: bytes) -> None:
    to_json(match_replay(read_record(data, "record")))


def backup(data: bytes) -> None:
    checking.check(data, "backup", "player", set())


def request(data: bytes) -> None:
    for kind in REQUESTS:
        with suppress(ScopaError):
            read_request(data, kind)


def setting(data: bytes) -> None:
    text = text_of(data)
    is_our_host(text, Config())
    readers = read_name, read_day, read_public_url, Limits().with_setting, built_in, preset
    readers[len(data) % len(readers)](text)


def translation(data: bytes) -> None:
    find_corrections(po.read(data)[1], SENTENCES)


def short_record() -> str:
    match, bot = Match.start("italiana", seed=1), bots.create("greedy")
    while not match.results:
        match = match.play(bot.choose(match.view(match.turn)))
    players = records.Player("Anna"), records.Player("", "greedy")
    return records.to_text(records.Record(match, players))


def samples() -> dict:
    where = {"origin": "a" * 20, "table": "a" * 20, "number": 1, "at": 9, "seats": [0]}
    result = backup_file.SavedResult(id="a" * 32, record=json.loads(short_record()), **where)
    return {
        cards: ["7Dx3H+4S", "take 3H 4S with 7D", "donna di coppe", "un roi de pique", "10 de oro"],
        rule_file: [records.rules_to_text(GAMES[0])[:900], "Must-Capture: Never\nname = “Casa”"],
        record: [short_record()],
        backup: [backup_file.to_text(backup_file.Backup(results=[result], tables=[], kept=[]))],
        request: [
            '{"rules": {"base": "escoba"}, "seats": ["human"], "settings": {"clock_days": 1}}',
            '{"rules": "famiglia", "hand": ["7D"], "table": ["3H"]}',
            '{"start": {"rules": "famiglia", "seed": 1, "at": 30}, "moves": ["7D"]}',
            '{"revision": 1, "entry": {"cards": [20, 20], "best": [{"side": 0, "suit": "D"}]}}',
            '{"seq": 1, "move": "7D"}',
        ],
        setting: [
            "Anna",
            "2026-12-31",
            "https://a.example:8",
            "sockets=9",
            "ismcts:50",
            "[::1]:80",
        ],
        translation: [po.write(SENTENCES, "fr", Voice("en")).decode()],
    }


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Changing bytes seldom leaves JSON whole, so most often change one of its values instead."""
    rng = random.Random(seed)
    with suppress(ValueError, RecursionError, IndexError):
        if rng.random() < 0.7:
            holder, key = (top := [json.loads(data)]), 0
            while isinstance(inner := holder[key], list | dict) and inner and rng.random() < 0.85:
                holder = inner
                key = rng.choice(range(len(inner)) if isinstance(inner, list) else list(inner))
            if rng.random() < 0.2:
                del holder[key]
            else:
                holder[key] = rng.choice([*ODD, [holder[key]] * 2])
            return json.dumps(top[0]).encode()[:most]
    return atheris.Mutate(data, most)


def main() -> None:
    _, name, folder, *flags = sys.argv
    parser, seeds = next(each for each in samples().items() if each[0].__name__ == name)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        Path(folder, f"seed-{number}").write_bytes(seed.encode())

    def attempt(data: bytes) -> None:
        try:
            parser(data)
        except ScopaError as refusal:
            to_json(message_info(refusal.message))
            VOICES[len(data) % len(VOICES)].tell(refusal.message)

    limits = ["-timeout=10", "-rss_limit_mb=2000", f"-artifact_prefix={folder}/"]
    atheris.Setup([name, folder, *limits, *flags], attempt, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
