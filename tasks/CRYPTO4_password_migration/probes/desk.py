"""Plays steps on one member's row, and gives each step's result with the hash after it."""

from members.accounts import Accounts
from members.settings import Settings


def play(peppers, stored, staff, steps):
    rows, seen = {"1": {"hash": stored, "staff": staff}}, []
    peppers = {name: bytes.fromhex(text) for name, text in peppers.items()}
    for action, password, cost, pepper_id in steps:
        accounts = Accounts(rows, Settings(cost, pepper_id, peppers))
        try:
            result = accounts.migrate() if action == "migrate" else getattr(accounts, action)("1", password)
        except ValueError:
            result = "ValueError"
        seen.append([result, rows["1"]["hash"]])
    return seen
