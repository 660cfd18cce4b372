from snow import text
from snow.cache import Cache
from snow.freshness import watch
from snow.pages import Pages
from snow.runs import SourceDown

CAPACITY = 200


class Site:
    def __init__(self, runs, clock, purge):
        cache = Cache(clock, CAPACITY, purge)
        watch(runs, cache)
        self.pages = Pages(runs, cache, runs.zones())  # The zones are fixed for the season.

    def respond(self, path):
        """The status and the body."""
        try:
            match path.strip("/").split("/"):
                case [""]:
                    page, show = self.pages.resort(), text.resort
                case ["zones", zone]:
                    page, show = self.pages.zone(zone), text.zone
                case ["runs", run_id]:
                    page, show = self.pages.run(run_id), text.run
                case _:
                    page = None
        except SourceDown:
            return 503, "The snow report is unavailable. Obey the signs on the mountain."
        return (404, "No such page.") if page is None else (200, show(page))
