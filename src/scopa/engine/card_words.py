"""What people call the cards in Corsican, French, Italian and English, without accents."""


def _by_word(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


# 8, 9 and 10 are values: which court they name depends on the rules.
RANK_LETTERS = _by_word(
    {"A": "a 1", "J": "j v f s", "Q": "q d", "K": "k r"} | {str(n): str(n) for n in range(2, 11)}
)
RANK_WORDS = _by_word(
    {
        "A": "ace as asso assu one un uno unu",
        "2": "two deuce deux due dui duie dos",
        "3": "three trois tre trei tres",
        "4": "four quatre quattro quatru quattru cuatro",
        "5": "five cinq cinque cinco",
        "6": "six sei seis",
        "7": "seven sept sette setti siete",
        "8": "eight huit otto ottu",
        "9": "nine neuf nove",
        "10": "ten dix dieci dece deci",
        "J": "jack knave valet fante sbiru sbirru jota",
        "Q": "queen reina knight dame reine cavalier donna dama regina cavallo cavaliere cavallu",
        "K": "king roi re rey",
    }
)
SUIT_LETTERS = _by_word({"D": "d", "H": "h", "S": "s", "C": "c"})
SUIT_SYMBOLS = _by_word({"D": "♦ ♢ ◆ ◇", "H": "♥ ♡ ❤", "S": "♠ ♤", "C": "♣ ♧"})
SUIT_WORDS = _by_word(
    {
        "D": "diamantes diamonds diamond coins coin carreau carreaux deniers denier "
        "danari danaro danaru denari denaro dinari ori oro quadri quatri",
        "H": "hearts heart cups cup coeur coeurs coupes coupe cuori cuore cori core coppe coppa "
        "cuppe corazones",
        "S": "spades spade swords sword pique piques epees epee picche picca spada picas",
        "C": "clubs club batons baton trefle trefles fiori fiore bastoni bastone treboles",
    }
)
NICKNAMES = {
    "sette bello": "7D",
    "sette bellu": "7D",
    "sette bonu": "7D",
    "carta matta": "7D",
    "re bello": "KD",
    "re bellu": "KD",
}
OF = "of de di du d' d"
TAKES = "takes take prend prends prende prendo piglia pigliu chjappa lleva"
FILLERS = "el se tirar lay poser calare scarta the le la l' il lo u and et e"
