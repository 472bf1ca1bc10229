"""The game finder's questions and result."""

from scopa.app.presenters.rules import rules_info
from scopa.app.wire.finder import FinderChoice, FinderQuestion, FoundRules, PictureRow
from scopa.finder.interview import Finding, Question


def found_rules(finding: Finding) -> FoundRules:
    return FoundRules(
        rules=rules_info(finding.rules),
        question=_question(finding.telling) if finding.telling else None,
        details=[_question(question) for question in finding.open],
    )


def _question(question: Question) -> FinderQuestion:
    rows, takes, _ = question.picture
    return FinderQuestion(
        option=question.option,
        picture=[PictureRow(place=place, cards=cards.split()) for place, cards in rows.items()],
        choices=[
            FinderChoice(value=value, takes=takes.get(value, "").split())
            for value in question.choices
        ],
    )
