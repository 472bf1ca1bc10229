"""The results as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from scopa.contests.contest import Contest
from scopa.i18n import Voice

# Formulas, numbers and dates start with a sign or a digit. These words would be truth values.
_NOT_TEXT = re.compile(r"[\W\d]|(true|false|vrai|faux|vero|falso|verdadero)$", re.IGNORECASE)
_RANKING = ("place", "entrant", "played", "wins", "byes", "scored", "conceded")


def ranking_csv(contest: Contest, voice: Voice) -> str:
    header = [voice.say(f"contests.column.{name}") for name in (*_RANKING, "decided_by")]
    rows = (
        [getattr(row, name) for name in _RANKING] + [voice.say(f"contests.by.{row.decided_by}")]
        for row in contest.standings
    )
    return _csv([header, *rows], voice, contest)


def matches_csv(contest: Contest, voice: Voice) -> str:
    """Each side's points have a column, because a spreadsheet reads 11-7 as a date."""
    names = ("match", "stage", "first", "second", "first_points", "second_points", "winner", "note")
    rows: list[Sequence[object]] = [[voice.say(f"contests.column.{name}") for name in names]]
    for match in contest.matches:
        points = [sum(side) for side in zip(*match.games, strict=True)] or ["", ""]
        note = voice.say("contests.forfeit") if match.winner and not match.games else ""
        if len(match.games) > 1:
            note = " / ".join(f"{first}–{second}" for first, second in match.games)
        title = voice.tell(match.title)
        rows.append([match.number, title, *match.entrants, *points, match.winner or "", note])
    return _csv(rows, voice, contest)


def _csv(rows: Iterable[Sequence[object]], voice: Voice, contest: Contest) -> str:
    names = set(contest.entrants)
    text = io.StringIO()
    # Where a comma is the decimal sign, a spreadsheet expects semicolons. The mark says UTF-8.
    writer = csv.writer(text, delimiter="," if voice.language == "en" else ";")
    writer.writerows([_as_text(str(c)) if c in names else c for c in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name
