"""Asking a person for a move, again and again until it is one."""

import re

from scopa.bots import warmup
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message
from scopa.engine.moves import Move
from scopa.engine.notation import read_move
from scopa.engine.referee import check_move
from scopa.engine.view import View
from scopa.terminal.board import show_board, show_piles
from scopa.terminal.company import Company
from scopa.terminal.explain import show_rules
from scopa.terminal.screen import Screen

_QUIT = {"q", "quit", "exit", "quitter", "esci", "basta", "stop", "salir"}
_HELP = {"?", "h", "help", "aide", "aiuto", "aiutu", "ayuda"}
_RULES = {"rules", "règles", "regles", "regole", "regule", "reglas"}
_HINT = {"hint", "conseil", "consiglio", "cunsigliu", "consejo", "pista"}
_PILES = {"piles", "plis", "prese", "pieghi", "montones"}


class LeftTableError(Exception):
    """The player asked to stop."""


def ask_move(screen: Screen, view: View, company: Company) -> Move:
    """Show the view, and read lines until one is a legal move."""
    show_board(screen, view, company)
    while True:
        typed = screen.ask(message("prompt.move", count=len(view.moves)))
        word = typed.casefold()
        if word in _QUIT:
            raise LeftTableError
        if word in _HELP:
            screen.say("prompt.help")
            screen.say("prompt.help_hint")
        elif word in _HINT:
            _show_hint(screen, view)
        elif word in _RULES:
            show_rules(screen, view.rules)
            show_board(screen, view, company)
        elif word in _PILES:
            show_piles(screen, view, company)
        elif typed:
            try:
                return _read(screen, typed, view)
            except ScopaError as error:
                screen.tell(error.message, style="yellow")
        elif len(view.moves) == 1 and screen.interactive:
            return view.moves[0]


def _show_hint(screen: Screen, view: View) -> None:
    from scopa.coach.advice import hint
    from scopa.coach.report import explained

    if not warmup.ready():
        screen.say("coach.thinking", style="dim")
    _, explanation, rival = hint(view)
    lead, *details = explained(explanation, rival, screen.voice)
    screen.tell(lead, style="bold")
    for line in details:
        screen.tell(line, style="dim")


def _read(screen: Screen, typed: str, view: View) -> Move:
    number = re.fullmatch(r"([+-]?\d{1,9})[.)]?", typed)
    if number is None:
        for remark in screen.remarks([typed], view.rules):
            screen.tell(remark, style="yellow")
        notation = str(read_move(typed, view.rules, screen.language))
        return check_move(notation, view.hand, view.table, view.rules_now)
    if not 1 <= int(number[1]) <= len(view.moves):
        raise ScopaError("prompt.no_such_number", given=number[1], count=len(view.moves))
    return view.moves[int(number[1]) - 1]
