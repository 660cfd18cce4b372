from pathlib import Path


class State:
    def __init__(self, folder):
        self._folder = Path(folder)
        self._folder.mkdir(parents=True, exist_ok=True)

    def load(self, name):
        path = self._folder / name
        return path.read_text() if path.exists() else None

    def save(self, name, text):
        draft = self._folder / f"{name}.new"
        draft.write_text(text)
        draft.replace(self._folder / name)
