"""A spreadsheet, for Excel, LibreOffice, Numbers or Google Sheets."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeAlias
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill

from scopa.engine.errors import FileError
from scopa.i18n import Voice
from scopa.i18n.languages import DECLARED
from scopa.records.files import MAX_BYTES, MAX_MEGABYTES
from scopa.translation.corrections import Returned
from scopa.translation.sentences import Sentence, tidy

Cell: TypeAlias = Any
_ID = "id"
_CORRECTED = re.compile(r"\[(\w+)\]$")
"""The heading of the column to correct ends with its language: "Corsu [co]"."""
_MOST_ROWS = 20_000


def write(sentences: list[Sentence], language: str, source: Voice) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = name = DECLARED[language].name
    terms, topic = source.say("translation.terms"), source.say("translation.topic")
    sheet.append([source.say("translation.how")])
    sheet.append([DECLARED[source.language].name, f"{name} [{language}]", terms, topic, _ID])
    for each in sentences:
        sheet.append([each.source, each.text, each.terms(language), each.file.stem, each.id])
    wrapped, cream = Alignment(wrap_text=True, vertical="top"), PatternFill("solid", "FFF8E1")
    for row in sheet.iter_rows():
        row[1].fill = cream
        for cell in row:
            # Text is never a formula, a number or a date, even once it has been edited.
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for cell in sheet[2]:
        cell.font = Font(bold=True)
    for column, width in zip("ABCDE", (55, 55, 24, 12, 44), strict=True):
        sheet.column_dimensions[column].width = width
    sheet.merge_cells("A1:C1")
    sheet.row_dimensions[1].height = 50
    sheet.freeze_panes, sheet.auto_filter.ref = "A3", f"A2:E{sheet.max_row}"
    book.save(data := io.BytesIO())
    return data.getvalue()


def read(data: bytes) -> tuple[str, list[Returned]]:
    """Read each column that names a language, wherever it has been moved to."""
    found = [each for rows in _sheets(data) for each in _sentences(rows)]
    languages = {language for language, _ in found}
    if len(languages) != 1:
        raise FileError("translation.no_heading")
    return languages.pop(), [returned for _, returned in found]


def _sheets(data: bytes) -> list[list[Sequence[Cell]]]:
    if len(data) > MAX_BYTES:
        raise FileError("file.too_large", megabytes=MAX_MEGABYTES)
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > 10 * MAX_BYTES:
            raise FileError("file.too_large", megabytes=10 * MAX_MEGABYTES)
        with warnings.catch_warnings(action="ignore"):  # About styles that it does not know.
            sheets: list[Any] = load_workbook(io.BytesIO(data), True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs state them wrongly.
            return [list(islice(sheet.iter_rows(), _MOST_ROWS)) for sheet in sheets]
    except FileError:
        raise
    except Exception:  # A damaged workbook raises whatever its damaged part does.
        raise FileError("translation.not_xlsx") from None


def _sentences(rows: list[Sequence[Cell]]) -> Iterator[tuple[str, Returned]]:
    ids, languages = 0, dict[int, str]()
    for line, row in enumerate(rows, 1):
        texts = ["" if cell.value is None else tidy(str(cell.value)) for cell in row]
        lower = [text.casefold() for text in texts]
        named = {at: end[1] for at, text in enumerate(lower) if (end := _CORRECTED.search(text))}
        if _ID in lower and named:
            ids, languages = lower.index(_ID), named
            continue
        filled = {at: text for at, text in enumerate(texts) if text}
        for at, language in languages.items():
            if at in filled or ids in filled:
                is_text = at not in filled or row[at].data_type in ("s", "n")
                doubt = None if is_text else FileError("translation.not_text")
                yield language, Returned(line, filled.get(ids, ""), filled.get(at, ""), doubt)
