"""What people call cards and moves in each of our languages, in lower case and without accents."""


def _by_word(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


HORSE, DONNA = "horse", "donna"

# Which court a horse, a donna or a number from 8 up names is for `reading` to say.
RANK_LETTERS = _by_word(
    {"A": "a 1", "J": "j v f s", "Q": "q d", "K": "k r", HORSE: "c"}
    | {str(number): str(number) for number in range(2, 13)}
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
        "8": "eight huit otto ottu ocho",
        "9": "nine neuf nove nueve",
        "10": "ten dix dieci dece deci diez",
        "11": "once",
        "12": "doce",
        "J": "jack knave valet fante sbiru sbirru sota jota",
        "Q": "queen dame reine dama regina reina",
        "K": "king roi re rey",
        HORSE: "horse knight cavalier cavallo cavaliere cavallu caballo",
        DONNA: "donna",
    }
)

SUIT_LETTERS = _by_word({"D": "d", "H": "h", "S": "s", "C": "c"})
SUIT_SYMBOLS = _by_word({"D": "♦ ♢ ◆ ◇", "H": "♥ ♡ ❤", "S": "♠ ♤", "C": "♣ ♧"})
ITALIAN_SUITS = _by_word(
    {
        "D": "denari denaro ori oro",
        "H": "coppe coppa",
        "S": "spade spada",
        "C": "bastoni bastone",
    }
)
SPANISH_SUITS = _by_word(
    {"D": "oros oro", "H": "copas copa", "S": "espadas espada", "C": "bastos basto"}
)
_OTHER_SUITS = _by_word(
    {
        "D": "diamonds diamond coins coin carreau carreaux deniers denier d'or "
        "danari danaro danaru dinari quadri quatri diamantes diamante",
        "H": "hearts heart cups cup coeur coeurs coupes coupe cuori cuore cori core "
        "cuppe corazones corazon",
        "S": "spades swords sword pique piques epees epee picche picca picas pica",
        "C": "clubs club batons baton trefle trefles fiori fiore treboles trebol",
    }
)
SUIT_WORDS = ITALIAN_SUITS | SPANISH_SUITS | _OTHER_SUITS

OF = ("of", "de", "di", "du", "d'")
ITALIAN = {"di", "d'", "d", "dieci", "dece", "deci"}
"""Words that show `oro` to be Italian, not Spanish."""

BEAUTIFUL = ("bello", "bellu", "bonu", "beau")
"""Before or after a seven or a king, it names the one of diamonds."""
NICKNAMES = ("carta matta", "guindis", "velo")
"""Of the seven of diamonds."""

# What each word does in a move. A filler does nothing: articles, pronouns, "and", and "lay".
ROLES = _by_word(
    {
        "takes": "take takes taking capture captures prend prends prendre prenez "
        "prende prendo prendi prendere piglia piglio pigliu pigliate chjappa chjappu chjappate "
        "lleva llevo llevas llevar llevarse coge cojo coger recoge recojo recoger toma tomo tomar",
        "with": "with using avec con col colla cu cun incu",
        "filler": "the an my le la les un une mon ma il lo gli uno una mio mia u unu mo "
        "el los las mi i you je tu vous io eiu yo me te se and et e ed y "
        "lay lays play plays pose poser posez joue jouer jouez cala calo cali calare gioca gioco "
        "scarta scartu scartate ghjocu ghjoca tira tiro tiras tirar juega juego",
    }
)
ELIDED = ("l'", "un'")
SIGNS = _by_word({"takes": "x × * : -> →", "equals": "="})
