import re

from herd import cows, exports, milk
from herd.base import Call, Refusal
from herd.cache import Cache
from herd.tenancy import Tenancy


class Service:
    def __init__(self, db, today):
        """`today()` gives the day as text."""
        self._db = db
        self._today = today
        self._tenancy = Tenancy(db)
        self._cache = Cache()
        self._routes = {
            r"GET /cows": cows.herd,
            r"POST /cows": cows.register,
            r"POST /search": cows.search,
            r"GET /cows/(\w+)": cows.page,
            r"POST /cows/(\w+)/sale": cows.sell,
            r"POST /cows/(\w+)/treatments": cows.treat,
            r"DELETE /treatments/(\d{1,9})": cows.delete_treatment,
            r"POST /yields": milk.upload,
            r"GET /dashboard": self._dashboard,
            r"GET /benchmark": milk.benchmark,
            r"POST /exports": exports.request,
            r"GET /exports/(\d{1,9})": exports.fetch,
        }

    def handle(self, user, method, path, headers=None, body=None):
        try:
            farm = self._tenancy.acting_farm(user, headers or {})
            call = Call(self._db, user, farm, self._today(), body or {})
            with self._db:
                return self._dispatch(call, f"{method} {path}")
        except Refusal as refusal:
            return refusal.status, {"error": str(refusal)}

    def run_jobs(self):
        with self._db:
            return exports.run_pending(self._db)

    def _dispatch(self, call, line):
«% block stale %»
        if line == "POST /yields":
«% endblock %»
            self._cache.clear()
        for pattern, route in self._routes.items():
            if match := re.fullmatch(pattern, line):
                return route(call, *match.groups())
        raise Refusal(404, "not found")

    def _dashboard(self, call):
«% block key %»
        return 200, self._cache.get(("dashboard", call.today), lambda: milk.dashboard(call))
«% endblock %»
