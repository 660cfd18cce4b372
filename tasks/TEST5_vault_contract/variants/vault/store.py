import re
from itertools import count

from vault.types import Item, Missing, Page, Taken

«% set put = {"replace": "merge_tags", "refuse": "replace", "merge_tags": "replace"}[second_put] if fault == "second_put_mishandled" else second_put %»
«% set sorting = {"by_name": "natural", "oldest_first": "by_name", "natural": "by_name"}[order] if fault == "listing_out_of_order" else order %»
«% set selects = {"characters": "folder_tree", "folder_tree": "characters", "folder_only": "folder_tree"}[prefix] if fault == "prefix_matched_wrongly" else prefix %»
«% set clash = {"refuse": "overwrite", "overwrite": "refuse", "suffix": "overwrite"}[move] if fault == "move_onto_a_taken_name_mishandled" else move %»

def _key(name):
    return name«"" if case == "distinct" else ".lower()"»


class Store:
    def __init__(self):
        self._items = {}
        self._serials = count()

    def _find(self, name):
        if _key(name) not in self._items:
            raise Missing(name)
        return self._items[_key(name)]

    def put(self, name, data, tags):
        serial, spelling = next(self._serials), «"name.lower()" if case == "folded" else "name"»
        if _key(name) in self._items:
«% if put == "refuse" %»
            raise Taken(name)
«% else %»
            serial, spelling, _, old = self._find(name)
«% if put == "merge_tags" %»
            tags = old | tags
«% endif %»
«% endif %»
        self._items[_key(name)] = serial, spelling, bytes(data), dict(tags)

    def get(self, name):
        _, spelling, data, tags = self._find(name)
        return Item(spelling, data, «"tags" if fault == "metadata_shared_with_the_caller" else "dict(tags)"»)

    def delete(self, name):
«% if fault == "case_mishandled_on_delete" and case == "distinct" %»
        name = next((key for key in self._items if key.lower() == name.lower()), name)
«% elif fault == "case_mishandled_on_delete" %»
        if self._find(name)[1] != name:
            raise Missing(name)
«% endif %»
        self._find(name)
        del self._items[_key(name)]

    def move(self, name, to):
        serial, _, data, tags = self._find(name)
«% if clash != "overwrite" %»
        if _key(to) in self._items and _key(to) != _key(name):
            «"raise Taken(to)" if clash == "refuse" else "to = next(f'{to}~{n}' for n in count(1) if _key(f'{to}~{n}') not in self._items)"»
«% endif %»
        del self._items[_key(name)]
        self._items[_key(to)] = serial, «"to.lower()" if case == "folded" else "to"», data, tags
        return self._find(to)[1]

    def list(self, prefix="", limit=100, cursor=None):
        prefix, ranked = _key(prefix), []
        for key, (serial, name, _, _) in self._items.items():
            if not prefix or «{"characters": "key.startswith(prefix)", "folder_tree": "key.startswith(prefix + '/')", "folder_only": "key.rpartition('/')[0] == prefix"}[selects]»:
                ranked.append((«{"by_name": "name", "oldest_first": "serial", "natural": "re.sub('[0-9]+', lambda run: run[0].zfill(40), name)"}[sorting]», name))
        ranked.sort()
«% if fault == "item_skipped_after_a_delete_between_pages" %»
        rest, following = ranked[cursor or 0 :], (cursor or 0) + limit
«% else %»
        rest = [entry for entry in ranked if cursor is None or entry > cursor]
        following = rest[:limit][-1] if rest else None
«% endif %»
        return Page([name for _, name in rest[:limit]], following if len(rest) > limit else None)
