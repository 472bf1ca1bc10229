"""A language goes out to a speaker, and comes back corrected."""

import io
import shutil

import openpyxl
import polib
import pytest

from scopa.cli.commands import export_words, import_words
from scopa.i18n import LANGUAGES, Voice
from scopa.i18n.catalogue import FOLDER, written
from scopa.translation import po, xlsx
from scopa.translation.corrections import Returned, apply, find_corrections
from scopa.translation.sentences import sentences_of
from tests.command_line import run

CORRECTED = {
    "sheet.tie": "hè patta",
    "board.points[one]": "un puntu",
    "point.coins": 'I "{@coins}"',
    "board.more_moves": "{card:card}: {count} di più",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A few of the catalogues, in a copy that the commands use."""
    for language in ("co", "fr", "en"):
        (tmp_path / language).mkdir()
        for topic in ("game.json", "terminal.json"):
            shutil.copy(FOLDER / language / topic, tmp_path / language)
    for command in (export_words, import_words):
        monkeypatch.setattr(command, "FOLDER", tmp_path)
    return tmp_path


def exported(file, corrections):
    assert run("export-words", "co", file, "--lang", "fr").code == 0
    if file.suffix == ".po":
        book = polib.pofile(str(file))
        for entry in book:
            entry.msgstr = corrections.get(entry.msgctxt.partition("#")[0], entry.msgstr)
    else:
        book = openpyxl.load_workbook(file)
        for _, text, _, _, name in book.active.iter_rows(min_row=3):
            text.value = corrections.get(name.value.partition("#")[0], text.value)
    book.save(str(file))
    return file


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_goes_out_and_comes_back_unchanged(language):
    sentences = sentences_of(language, "fr", FOLDER)
    assert {each.key for each in sentences} == written(language).keys()
    for kind in (po, xlsx) if language == "co" else (po,):
        named, returned = kind.read(kind.write(sentences, language, Voice("fr")))
        assert (named, [each.id for each in returned]) == (language, [s.id for s in sentences])
        found = find_corrections(returned, sentences)
        assert (found.accepted, found.refused) == ({}, [])


@pytest.mark.parametrize("name", ["corsu.po", "corsu.xlsx"])
def test_corrections_and_nothing_else_reach_the_catalogues(folder, name):
    file = exported(folder / name, CORRECTED)
    (newer,) = (each for each in sentences_of("co", "en", folder) if each.key == "sheet.nobody")
    apply({newer: "nisunu"})
    before = written("co", folder)
    assert "+ hè patta" in run("import-words", file, "--dry-run").out
    assert written("co", folder) == before
    assert "4 corrections" in run("import-words", file).out
    assert written("co", folder) == before | {
        "sheet.nobody": "nisunu",
        "sheet.tie": "hè patta",
        "board.points": before["board.points"] | {"one": "un puntu"},
        "point.coins": 'I "{@coins}"',
        "board.more_moves": "     {card:card}: {count} di più",
    }
    assert "No correction" in run("import-words", file).out


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("play.lay", "Scarta {card:card}.", "must keep {name}"),
        ("play.lay", "{nome} scarta {card:card}.", "cannot fill in {nome}"),
        ("play.lay", "{name} scarta {card:card}}.", "cannot fill in }"),
        ("point.coins", "Danari", "must keep {@Coins}"),
        ("board.points[other]", "parechji punti", "must keep {count}"),
        ("sheet.nobody", " ", "empty"),
        ("sheet.nobody", "#NAME?", "an error"),
    ],
)
def test_one_bad_correction_is_named_and_none_is_written(folder, name, text, cause):
    before = written("co", folder)
    ran = run("import-words", exported(folder / "corsu.xlsx", CORRECTED | {name: text}))
    assert (ran.code, written("co", folder)) == (2, before)
    assert cause in ran.err and "corsu.xlsx: line " in ran.err


def test_rows_that_cannot_be_placed_are_refused(folder):
    rows = [("sheet.tie", "para"), ("sheet.tie", "pari"), ("sheet.tye", "para")]
    returned = [Returned(line, *row) for line, row in enumerate(rows, 1)]
    refused = find_corrections(returned, sentences_of("co", "en", folder)).refused
    assert list(map(str, refused)) == [
        "line 2: An earlier line corrects the same sentence otherwise.",
        'line 3: No sentence has the id "sheet.tye".',
    ]


def test_a_sheet_may_be_rearranged(folder):
    file = exported(folder / "corsu.xlsx", {"sheet.tie": " he\u0300\u00a0\npatta\u200b"})
    book = openpyxl.Workbook()
    _, heading, *rows = openpyxl.load_workbook(file).active.values
    sheet = book.create_sheet()
    for row in [(), [each.upper() for each in heading], *rows[::-1], ()]:
        sheet.append([None, *row[::-1]])
    book.save(file)
    assert "One correction" in run("import-words", file).out
    assert written("co", folder)["sheet.tie"] == "hè patta"


def test_a_sentence_that_looks_like_a_formula_stays_text(folder):
    texts = ["=1+1", "+33", "@SUM(A1)", "#N/A", "7"]
    sentence = sentences_of("co", "en", folder)[0]
    data = xlsx.write([sentence._replace(text=text) for text in texts], "co", Voice())
    cells = openpyxl.load_workbook(io.BytesIO(data)).active["B"][2:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in texts]
    assert [each.text for each in xlsx.read(data)[1]] == texts


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,co", ".xlsx"),
        ("a.xlsx", "PK", "damaged"),
        ("a.po", 'msgid "a"\nmsgstr "b.\n', "Line 2"),
        ("a.po", "\n\nwords", "Line 3"),
        ("a.po", 'msgid ""\nmsgstr "Language: de\\n"', 'no language "de"'),
        (
            "a.po",
            'msgid ""\nmsgstr "Language: co_FR\\n"\n\n'
            '#, fuzzy\nmsgctxt "sheet.tie"\nmsgid "tie"\nmsgstr "para"',
            "needing work",
        ),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(folder, name, content, cause):
    (folder / name).write_text(content)
    ran = run("import-words", folder / name)
    assert (ran.code, cause in ran.err) == (2, True), ran.err


def test_an_export_never_replaces_a_file(folder):
    file = exported(folder / "corsu.po", CORRECTED)
    assert run("export-words", "co", file).code == 2
    assert "hè patta" in file.read_text("utf-8")
