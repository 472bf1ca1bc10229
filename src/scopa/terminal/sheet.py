"""A deal's score sheet: each point, with the cards that won it."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from scopa.engine.messages import message
from scopa.engine.scoring import DealResult
from scopa.engine.scoring.points import Point, PrimieraStep, leaders
from scopa.terminal.screen import Screen

_WON = "bold green"


def show_sheet(
    screen: Screen,
    result: DealResult,
    sides: Sequence[str],
    standing: tuple[Sequence[int], int] | None = None,
) -> None:
    """Print the sheet. `standing` is the match's score after this deal, and its target."""
    if result.last_capturer is None and result.leftovers:
        screen.say("sheet.leftovers_nobody")
    elif result.last_capturer is not None and result.leftovers:
        screen.say("sheet.leftovers", cards=result.leftovers, name=sides[result.last_capturer])
    table = Table(box=box.SIMPLE_HEAD if screen.voice.symbols else box.ASCII2, pad_edge=False)
    for title in (screen.voice.say("sheet.title"), *sides):
        table.add_column(screen.text(title), overflow="fold")
    for point in result.points:
        cells = [_cell(screen, point, side) for side in range(len(sides))]
        table.add_row(_label(screen, point), *cells)
        for step in point.steps:
            cells = [_with_award(0, _step_cell(screen, step, side)) for side in range(len(sides))]
            table.add_row(_step_label(screen, step), *cells)
    table.add_section()
    table.add_row(screen.text(message("sheet.total")), *map(str, result.totals), style="bold")
    if standing:
        score, target = standing
        label = screen.text(message("sheet.match", target=target))
        table.add_row(label, *map(str, score), style="bold")
    screen.show(table)


def _label(screen: Screen, point: Point) -> Text:
    label = screen.text(message(f"point.{point.kind}"))
    if not point.winners and point.kind not in ("declarations", "sweeps"):
        most = max(point.counts)
        tied = most > 0 and point.counts.count(most) > 1
        label.append(f" ({screen.voice.say('sheet.tie' if tied else 'sheet.nobody')})", "dim")
    return label


def _with_award(award: int, evidence: Text) -> Table:
    """Keep a column for the award, so that evidence which wraps stays in line."""
    cell = Table.grid(padding=(0, 1))
    cell.add_column(min_width=2, no_wrap=True)
    cell.add_column(overflow="fold")
    cell.add_row(Text(f"+{award}" if award else "", style=_WON), evidence)
    return cell


def _cell(screen: Screen, point: Point, side: int) -> Table:
    parts = []
    if point.compared and not point.steps:
        parts.append(Text(str(point.counts[side])))
    if point.kind not in ("cards", "primiera") and point.cards[side]:
        cards = screen.cards(point.cards[side])
        parts.append(Text.assemble("(", cards, ")") if point.kind == "coins" else cards)
    return _with_award(point.awards[side], Text(" ").join(parts))


def _step_label(screen: Screen, step: PrimieraStep) -> Text:
    label = screen.voice.say(f"ranks.{step.rank}" if step.rank else "sheet.best_of_suits")
    if len(leaders(step.counts, step.contenders)) > 1:
        label += f" ({screen.voice.say('sheet.tie')})"
    return screen.text(f"  {label}", "dim")


def _step_cell(screen: Screen, step: PrimieraStep, side: int) -> Text:
    if side not in step.contenders and step.rank:
        return Text()
    cell = Text(str(step.counts[side]))
    if step.counted[side]:
        cell += Text.assemble(" (", screen.cards(step.counted[side]), ")")
    for card, by in zip(step.cancelled[side], step.cancelled_by[side], strict=True):
        cell += Text("\n") + screen.text(message("sheet.cancelled", card=card, by=by))
    if side not in step.contenders:
        cell += Text("\n") + screen.text(message("sheet.lacks_suit"), "dim")
    return cell
