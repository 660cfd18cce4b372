from collections import OrderedDict

SIZE = «cache_size»


class Cache:
    """Keeps the values that were used last."""

    def __init__(self):
        self._values = OrderedDict()

    def get(self, key, compute):
        if key not in self._values:
            self._values[key] = compute()
            if len(self._values) > SIZE:
                self._values.popitem(last=False)
        self._values.move_to_end(key)
        return self._values[key]

    def clear(self):
        self._values.clear()
