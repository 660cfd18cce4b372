"""A scratch store with the adapter's methods. It pays no heed to the tender."""

from vault.types import Item, Missing, Page


class Store:
    def __init__(self):
        self._items = {}

    def put(self, name, data, tags):
        self._items[name] = data, tags

    def get(self, name):
        if name not in self._items:
            raise Missing(name)
        return Item(name, *self._items[name])

    def delete(self, name):
        self.get(name)
        del self._items[name]

    def move(self, name, to):
        item = self.get(name)
        self.delete(name)
        self.put(to, item.data, item.tags)
        return to

    def list(self, prefix="", limit=100, cursor=None):
        return Page([name for name in self._items if prefix in name])
