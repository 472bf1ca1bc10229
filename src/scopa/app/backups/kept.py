"""Merging what a player keeps. Each value's lineage tells which of two copies came of the other."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from scopa.app.core.kinds import BOTH, KINDS, REMOVED, Kind, lineage_of, successor
from scopa.app.core.store import Document
from scopa.app.players.player import Player
from scopa.records.shapes import to_json
from scopa.tables.errors import LimitError


async def merged(
    me: Player, arriving: Sequence[Document]
) -> list[tuple[Document | None, Document]]:
    """Return what to store, each with what it replaces, or raise if there is no room."""
    changes = []
    for name in sorted({each.kind for each in arriving}):
        kind, stored = KINDS[name], {each.key: each for each in await me.store.read(me.id, name)}
        families: dict[str, dict[str, Document]] = defaultdict(dict)
        for key, document in stored.items():
            families[_root(key)][key] = document
        room = kind.most - sum(each.body != REMOVED for each in stored.values())
        theirs = (each for each in arriving if each.kind == name)
        for document in sorted(theirs, key=lambda each: (each.body != REMOVED, -each.updated_at)):
            family = families[_root(document.key)]
            if (new := _merge(kind, family, document)) is None:
                continue
            growth = _is_there(new) - _is_there(family.get(new.key))
            if growth > max(room, 0):
                if kind.derived:
                    continue
                raise LimitError("limit.documents", most=kind.most)
            family[new.key], room = new, room - growth
        for key, new in (item for family in families.values() for item in family.items()):
            if new is not (old := stored.get(key)):
                changes.append((old, new._replace(revision=old.revision + 1 if old else 1)))
    return changes


def _merge(kind: Kind[Any], family: dict[str, Document], theirs: Document) -> Document | None:
    """`family` is a thing and the copies of it that have gone their own ways."""
    stamps = lineage_of(theirs)
    if any(stamps[-1] in lineage_of(ours) for ours in family.values()):
        return None
    for ours in family.values():
        if json.loads(ours.body) == json.loads(theirs.body) or _grew_from(kind, ours, theirs):
            return _absorbing(ours, theirs)
    for ours in family.values():
        if lineage_of(ours)[-1] in stamps or _grew_from(kind, theirs, ours):
            return _absorbing(theirs._replace(key=ours.key), ours)
    if (same := family.get(theirs.key)) is None:
        return theirs
    if kind.merge == BOTH:
        return theirs._replace(key=f"{_root(theirs.key)}~{stamps[-1]}")
    earlier, later = sorted([same, theirs], key=lambda each: (each.updated_at, each.body))
    later = _absorbing(later, earlier)
    if callable(kind.merge) and _is_there(earlier) and _is_there(later):
        body = to_json(kind.merge(kind.read(earlier.body), kind.read(later.body)))
        return later if body == later.body else successor(later, later._replace(body=body))
    return later


def _grew_from(kind: Kind[Any], later: Document, earlier: Document) -> bool:
    """Judge by values, where the earlier was stored before there were lineages."""
    if earlier.lineage:
        return False
    if later.body == REMOVED:
        return later.updated_at >= earlier.updated_at
    return bool(kind.follows and kind.follows(kind.read(later.body), kind.read(earlier.body)))


def _absorbing(kept: Document, other: Document) -> Document:
    own = lineage_of(kept)
    others = [stamp for stamp in lineage_of(other) if stamp not in own]
    return kept._replace(lineage=" ".join([*others, *own]))


def _is_there(document: Document | None) -> bool:
    return document is not None and document.body != REMOVED


def _root(key: str) -> str:
    return key.partition("~")[0]
