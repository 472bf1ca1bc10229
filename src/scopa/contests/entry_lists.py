"""The list of entrants, as people paste it or save it from a spreadsheet."""

import csv
import io
import random
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import Literal

from scopa.contests.errors import ContestError
from scopa.contests.names import read_name, tidy
from scopa.contests.plan import MOST_ENTRANTS

Column = Literal["team", "player", "first", "surname"]

LONGEST_LIST = 500_000
LARGEST_TEAM = 3
_DELIMITERS = "\t;|,"
_TITLE_ROWS = 10
_HEADINGS: dict[Column, str] = {
    "first": r"first ?names?|given name|prenoms?|nome|nombre",
    "surname": r"surname|last ?name|family name|nom de famille|cognome|casata|apellidos?",
    "team": r"((nom|nome|nombre) (de l'|d'|della |di a |del |de la ))?"
    r"(team|pair|equipe|doublette|paire|squadra|coppia|coppiu|equipo|pareja)s?( name)?",
    "player": r"(full )?names?|noms?|nomi|nombres|(nom|prenom)( et | |/|-|, )(pre)?nom"
    r"|nome e cognome|cognome e nome|nombre y apellidos?|(player|entrant|participant|partner"
    r"|joueur|joueuse|partenaire|inscrit|jugador|participante|companero)e?s?( name)?"
    r"|(giocator|ghjucator|ghjucador|partecipant)[ei]|compagno",
}
_OTHER_HALF: dict[Column, Column] = {"first": "surname", "surname": "first"}
_NUMBERED = re.compile(r"[ _]?(n°|#)? ?(\d+|\b[abc])$")
_BULLET = re.compile(r"^(\d{1,3} ?[.)]|\d{1,3} [-–]|[-–*•·]) +")
_NO_NAME = re.compile(
    r"[\W\d_]*|\S+@\S+\.\w+|x|ok|yes|no|oui|non|s[iìí]|i[eè]|innò|true|false|vrai|faux|pa(id|yé)",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(total|totale|tutale)\b[\W\d]*", re.IGNORECASE)
_JOINED = re.compile(r"[&+/]| (et|and|e|è|y|-|–) ")


def read_entrants(text: str, team_size: int = 1) -> list[str]:
    """Return one name for each row. Numbers, telephones, headings and titles are left out."""
    if len(text) > LONGEST_LIST:
        raise ContestError("contests.too_many", most=MOST_ENTRANTS)
    rows = _rows(text, most := LARGEST_TEAM * MOST_ENTRANTS)
    top = next((at for at in range(min(len(rows) - 1, _TITLE_ROWS)) if _is_header(rows, at)), None)
    if top is not None:
        columns = _columns(rows[top])
        names = [_by_columns(row, columns) for row in rows[top + 1 :] if row != rows[top]]
    elif len(rows) == 1 and (len(rows[0]) > team_size or any(map(_JOINED.search, rows[0]))):
        names = rows[0]  # A whole list on one line.
    else:
        names = [_by_cells(row, team_size) for row in rows]
    if len(names := [name for name in names if name]) > most:
        raise ContestError("contests.too_many", most=MOST_ENTRANTS)
    return list(map(read_name, names))


def write_entrants(names: Sequence[str]) -> str:
    """Return a list that reads back as `names`."""
    special = re.compile(f'[{_DELIMITERS}"]')
    return "\n".join('"' + n.replace('"', '""') + '"' if special.search(n) else n for n in names)


def is_alone(name: str) -> bool:
    return not _JOINED.search(name)


def draw_teams(names: Sequence[str], team_size: int, luck: random.Random) -> list[str]:
    """Draw those who came alone into teams. Whoever is left over stays alone, at the end."""
    alone = list(filter(is_alone, names))
    luck.shuffle(alone)
    whole = len(alone) - len(alone) % team_size
    teams = [" & ".join(alone[at : at + team_size]) for at in range(0, whole, team_size)]
    return [name for name in names if not is_alone(name)] + teams + alone[whole:]


def _rows(text: str, most: int) -> list[list[str]]:
    text = re.sub(r'\A\ufeff?("?sep=."?\s*\n)?', "", text)
    bare = re.sub(r'"[^"]*"', "", text)
    if text.count('"') % 2 and re.search(rf'(?m)(^|[{_DELIMITERS}]) *"', bare):
        raise ContestError("contests.open_quote")
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=_delimiter(bare.splitlines()), skipinitialspace=True)
    try:
        filled = islice((row for row in reader if "".join(row).strip()), 2 * most)
        rows = [[_BULLET.sub("", tidy(cell)) for cell in row] for row in filled]
    except csv.Error:
        raise ContestError("contests.open_quote") from None
    return [row for row in rows if not _TOTAL.fullmatch(next(filter(None, row), "total"))]


def _delimiter(lines: list[str]) -> str:
    """Prefer the one that names least often hold, unless it strays into only a few lines."""
    counts = {each: sum(each in line for line in lines) for each in _DELIMITERS}
    return next(each for each, count in counts.items() if 2 * count >= max(counts.values()))


def _heading(cell: str, numbered: bool = True) -> Column | None:
    letters = unicodedata.normalize("NFKD", cell.casefold().replace("’", "'"))
    word = "".join(each for each in letters if not unicodedata.combining(each)).strip(" :*")
    word = _NUMBERED.sub("", word) if numbered else word
    # "Nom joueur 1" is a surname, and "Prénom du joueur 1" a first name.
    short = re.sub(r" (du |del )?(joueur|giocatore|jugador)$|^player( \d)? (?=\w+ ?name)", "", word)
    return next((kind for kind, known in _HEADINGS.items() if re.fullmatch(known, short)), None)


def _is_header(rows: list[list[str]], at: int) -> bool:
    """ "Team 1" alone is a name, but "Player 1" beside "Player 2" is a heading."""
    row, below = rows[at], rows[at + 1]
    if any(_heading(cell, numbered=False) for cell in row):
        return sum(map(bool, row)) > 1 or not all(_heading(c, False) for c in below if c)
    return sum(bool(_heading(cell)) for cell in row) > 1 and not any(map(_heading, below))


def _columns(header: list[str]) -> list[Column | None]:
    """A lone "Nom" or "Nome" is a whole name. Beside its other half, it is half of one."""
    columns = list(map(_heading, header))
    for half, other in _OTHER_HALF.items():
        if half in columns and other not in columns and "player" in columns:
            return [other if kind == "player" else kind for kind in columns]
    return columns


def _by_columns(row: list[str], columns: list[Column | None]) -> str:
    def cells(kind: Column) -> list[str]:
        padded = row + [""] * len(columns)
        return [cell for cell, column in zip(padded, columns, strict=False) if column == kind]

    firsts, surnames = cells("first"), cells("surname")
    if len(firsts) == len(surnames):
        halves = [f"{first} {last}".strip() for first, last in zip(firsts, surnames, strict=True)]
    else:
        halves = firsts + surnames
    people = " & ".join(filter(None, halves + cells("player")))
    team = " ".join(cells("team")).strip()
    if people and team and not team.isdecimal():
        return f"{team} ({people})"
    return people or ("" if team.isdecimal() and len(set(columns) - {None}) > 1 else team)


def _by_cells(row: list[str], team_size: int) -> str:
    cells = row if len(row) == 1 else [cell for cell in row if not _NO_NAME.fullmatch(cell)]
    return (" " if team_size == 1 else " & ").join(cells)
