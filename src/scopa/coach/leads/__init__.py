"""The lead of an explanation: what the advised move does, in one or two sentences.

Each module offers reasons, as facts that a player can check on the cards. The one that is told
accounts for the most of what the search found the worse move to lose.
"""
