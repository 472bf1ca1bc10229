"""Names in, from a paste or a spreadsheet, and results out."""

import csv
import io
import random

import pytest

from scopa import Voice
from scopa.contests import Contest, ContestError
from scopa.contests.entry_lists import draw_teams, read_entrants, write_entrants
from scopa.contests.export import matches_csv, ranking_csv
from tests.contests.days import played_out

PAIRS = ["Anne Rossi & Ghjuvan Paoli", "Léa Orsini & Petru Luciani"]


@pytest.mark.parametrize(
    "text",
    [
        "Anne Rossi & Ghjuvan Paoli\nLéa Orsini & Petru Luciani",
        "\ufeff1. Anne Rossi & Ghjuvan Paoli\r\n\r\n2) Léa\u00a0Orsini  & Petru Luciani \r\n",
        "- Anne Rossi, Ghjuvan Paoli\r• Léa Orsini, Petru Luciani",
        "Anne Rossi, Ghjuvan Paoli\nLéa Orsini & Petru Luciani",
        "Anne Rossi & Ghjuvan Paoli, Léa Orsini & Petru Luciani",
        "1\tAnne Rossi\tGhjuvan Paoli\t06 12 34 56 78\toui\n"
        "2\tLéa Orsini\tPetru Luciani\t\tx\n3\t\t",
        "sep=;\nConcours 2026;;;\n;;;\nN°;Joueur 1;Joueur 2;Village\n"
        "1;Anne Rossi;Ghjuvan Paoli;Corti\n2;Léa Orsini;Petru Luciani;Calvi\nTotal;2;;",
        "Nom;Prénom;Nom;Prénom;Payé\nRossi;Anne;Paoli;Ghjuvan;10,00 €\nOrsini;Léa;Luciani;Petru;",
        "Équipe;Prénom 1;Nom 1;Prénom 2;Nom 2\n"
        "1;Anne;Rossi;Ghjuvan;Paoli\n2;Léa;Orsini;Petru;Luciani",
        '"Name","Partner","Note"\n"Anne Rossi","Ghjuvan Paoli","late;\nmaybe"\n'
        '"Léa Orsini","Petru Luciani",""',
        "Équipes\nAnne Rossi & Ghjuvan Paoli\nLéa Orsini & Petru Luciani",
    ],
)
def test_pairs_are_read_as_people_write_them(text):
    assert read_entrants(text, team_size=2) == PAIRS


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Anne, Paul, Léa", ["Anne", "Paul", "Léa"]),
        ("Rossi;Anne\nPaoli;Paul", ["Rossi Anne", "Paoli Paul"]),
        (
            "Rossi;Anne\tMarie\nPaoli;Paul\nOrsini;Léa",
            ["Rossi Anne Marie", "Paoli Paul", "Orsini Léa"],
        ),
        ("Concours, 2026\nNom;Payé\nRossi, Anne;10,00", ["Rossi, Anne"]),
        ("Cognome,Nome\nRossi,Anna", ["Anna Rossi"]),
        ("Nombre;Apellidos\nAna;Ruiz Gil", ["Ana Ruiz Gil"]),
        ("Team 1\nTeam 2\nLes Bleus", ["Team 1", "Team 2", "Les Bleus"]),
        ("1\n2\n007", ["1", "2", "007"]),
        ("Team,Player 1,Player 2\nLes Bleus,Anne,Paul", ["Les Bleus (Anne & Paul)"]),
        ('Name\n"Rossi, Anne"\nPaul "le Grand"', ["Rossi, Anne", 'Paul "le Grand"']),
        ("", []),
    ],
)
def test_other_lists_are_read_and_read_back(text, read):
    assert read_entrants(text) == read
    assert read_entrants(write_entrants(read)) == read


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("A\n" * 2000, "at most 512"),
        ("A\n" * 10**6, "at most 512"),
        ('A\n"B\nC\nD', "never closed"),
        ("x" * 200, "130"),
    ],
    ids=range(4),
)
def test_a_list_that_cannot_be_read_says_why(text, why):
    with pytest.raises(ContestError, match=why):
        read_entrants(text)


def test_those_who_came_alone_are_drawn_into_pairs():
    alone = ["Jean-Paul", "Léa", "Marie", "Petru", "Saveria"]
    first, *drawn, over = draw_teams(["Anne et Paul", *alone], 2, random.Random(1))
    assert first == "Anne et Paul" and len(drawn) == 2
    assert sorted([over, *" & ".join(drawn).split(" & ")]) == alone


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("fr", ";")])
def test_exported_names_stay_text(language, delimiter):
    risky = ["=1+1", "+33", "-x", "@SUM(A1)", "007", "1-2", "TRUE"]
    plain = ['Zé; "le Grand", fils', "Anne"]
    contest = played_out(Contest.start(risky + plain, "round-robin").withdraw("Anne"))
    for export, column in ((ranking_csv, 1), (matches_csv, 2)):
        text = export(contest, Voice(language))
        assert text.startswith("\ufeff")
        _, *rows = csv.reader(io.StringIO(text), delimiter=delimiter)
        assert {row[column] for row in rows} == {*plain, *(f"'{name}" for name in risky)}
        assert not {cell for row in rows for cell in row} & set(risky)
    assert sum(row[4:6] == ["", ""] for row in rows) == 8
