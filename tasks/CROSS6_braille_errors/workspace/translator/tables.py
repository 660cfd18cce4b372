from translator.errors import TableMissing

LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"))
DIGITS = {digit: "⠼" + LETTERS[letter] for digit, letter in zip("1234567890", "abcdefghij")}
MARKS = {" ": " ", "\n": "\n", ".": "⠲", ",": "⠂", "?": "⠦", "!": "⠖", "'": "⠄", "-": "⠤"}
ACCENTED = {"é": "⠘⠌⠑", "è": "⠘⠡⠑", "ç": "⠘⠯⠉"}
SIGNS = {"+": "⠐⠖", "=": "⠐⠶", "×": "⠐⠦", "÷": "⠐⠌"}

INSTALLED = {
    "literary": LETTERS | DIGITS | MARKS | ACCENTED,
    "maths": LETTERS | DIGITS | MARKS | SIGNS,
}


def load(name):
    if name not in INSTALLED:
        raise TableMissing(f"/opt/braille/tables/{name}.tbl")
    return INSTALLED[name]
