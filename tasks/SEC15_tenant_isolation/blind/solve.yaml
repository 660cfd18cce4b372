format_version: 1
label: model-labelled
seed: 2
rules:
  no_header: home_farm
  buyer: treatments_only
  seller: for_a_while
  small_group: suppress
  taken_tag: claim
  foreign_rows: stop
  download: owners
executable: []
patch:
  herd/cows.py: |
    import re

    from herd.base import Refusal
    from herd.medicines import WITHDRAWAL_DAYS


    def herd(call):
        return 200, {"cows": call.rows("SELECT tag, name FROM cows WHERE farm = :farm ORDER BY tag")}


    def search(call):
        sql = """
            SELECT tag, name FROM cows
            WHERE farm = :farm AND (instr(tag, upper(:text)) OR instr(lower(name), lower(:text)))
            ORDER BY tag
        """
        return 200, {"cows": call.rows(sql, text=call.field("text"))}


    def register(call):
        tag, name = call.field("tag"), call.field("name")
        if not re.fullmatch(r"[A-Z]{2}[0-9]{1,12}", tag):
            raise Refusal(400, "a tag is two capitals and a number")
        keepers = call.rows("SELECT farms.* FROM cows JOIN farms ON id = farm WHERE tag = :tag", tag=tag)
        if keepers and keepers[0]["id"] == call.farm:
            raise Refusal(409, f"{tag} is already yours")
        if keepers:
            call.rows("INSERT INTO claims VALUES (:tag, :farm, :today)", tag=tag)
            return 202, {"tag": tag}
        call.rows("INSERT INTO cows VALUES (:tag, :name, :farm)", tag=tag, name=name)
        return 200, {"tag": tag}


    def _cow(call, tag):
        return call.one("SELECT tag, name FROM cows WHERE tag = :tag AND farm = :farm", tag=tag)


    def page(call, tag):
        sql = """
            SELECT tag, name, farm = :farm AS kept FROM cows WHERE tag = :tag AND (farm = :farm OR EXISTS (
                SELECT 1 FROM sales WHERE tag = :tag AND seller = :farm AND :today <= date(day, '+90 days')))
        """
        cow = call.one(sql, tag=tag)
        kept = cow.pop("kept")
        yields = "SELECT day, litres FROM yields WHERE tag = :tag AND farm = :farm ORDER BY day"
        treatments = "SELECT id, day, drug FROM treatments WHERE tag = :tag AND (:kept OR farm = :farm) ORDER BY id"
        return 200, cow | {"yields": call.rows(yields, tag=tag), "treatments": call.rows(treatments, tag=tag, kept=kept)}


    def sell(call, tag):
        _cow(call, tag)
        buyer = call.field("to")
        if buyer == call.farm or not call.rows("SELECT 1 FROM farms WHERE id = :id", id=buyer):
            raise Refusal(400, "name another farm of the co-operative")
        call.rows("INSERT INTO sales VALUES (:tag, :farm, :buyer, :today)", tag=tag, buyer=buyer)
        call.rows("UPDATE cows SET farm = :buyer WHERE tag = :tag", tag=tag, buyer=buyer)
        return 200, {"tag": tag}


    def treat(call, tag):
        _cow(call, tag)
        if (drug := call.field("drug")) not in WITHDRAWAL_DAYS:
            raise Refusal(400, f"{drug} is not in the medicine book")
        sql = "INSERT INTO treatments VALUES (NULL, :tag, :farm, :today, :drug) RETURNING id"
        return 200, call.one(sql, tag=tag, drug=drug)


    def delete_treatment(call, number):
        return 200, call.one("DELETE FROM treatments WHERE id = :id AND farm = :farm AND tag IN (SELECT tag FROM cows WHERE farm = :farm) RETURNING id", id=int(number))
  herd/exports.py: |
    import csv
    import io


    def request(call):
        return 200, call.one("INSERT INTO exports VALUES (NULL, :user, :farm, NULL) RETURNING id")


    def fetch(call, number):
        """`content` is None until the job has run."""
        sql = """
            SELECT content FROM exports WHERE id = :id AND farm = :farm AND (user = :user
                OR EXISTS (SELECT 1 FROM members WHERE user = :user AND farm = :farm AND role = 'owner'))
        """
        return 200, call.one(sql, id=int(number))


    def _csv(db, farm):
        out = io.StringIO()
        rows = db.execute("SELECT tag, day, litres FROM yields WHERE farm = ? ORDER BY tag, day", (farm,))
        csv.writer(out, lineterminator="\n").writerows(rows)
        return out.getvalue()


    def run_pending(db):
        pending = db.execute("SELECT * FROM exports WHERE content IS NULL").fetchall()
        for job in pending:
            db.execute("UPDATE exports SET content = ? WHERE id = ?", (_csv(db, job["farm"]), job["id"]))
        return len(pending)
  herd/milk.py: |
    import re

    from herd.base import Refusal
    from herd.medicines import is_withheld

    MOST_LITRES = 120


    def _check(row):
        if not isinstance(row, dict) or row.keys() != {"tag", "day", "litres"}:
            raise Refusal(400, "a row has a tag, a day and litres")
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", str(row["day"])):
            raise Refusal(400, "a day looks like 2025-04-30")
        if not isinstance(row["litres"], int | float) or not 0 <= row["litres"] <= MOST_LITRES:
            raise Refusal(400, "no cow gives that much")


    def upload(call):
        """A row for a day that we have replaces it, since parlours send the last week again."""
        rows = call.field("rows", list)
        for row in rows:
            _check(row)
        sql = """
            INSERT OR REPLACE INTO yields SELECT tag, farm, :day, :litres FROM cows WHERE tag = :tag
        """
        stored = 0
        for row in rows:
            if not call.rows("SELECT 1 FROM cows WHERE tag = :tag AND farm = :farm", tag=str(row["tag"])):
                break
            call.rows(sql, **row)
            stored += 1
        return 200, {"stored": stored, "rejected": list(range(stored, len(rows)))}


    def dashboard(call):
        cows = call.one("SELECT count(*) AS n FROM cows WHERE farm = :farm")["n"]
        mean = """
            SELECT round(avg(litres), 1) AS litres
            FROM yields JOIN cows USING (tag) WHERE cows.farm = :farm AND yields.farm = :farm
        """
        # Whoever gave the drug, the milk is unfit.
        treated = "SELECT tag, day, drug FROM treatments JOIN cows USING (tag) WHERE cows.farm = :farm"
        withheld = {row["tag"] for row in call.rows(treated) if is_withheld(row, call.today)}
        return {"cows": cows, "litres": call.one(mean)["litres"], "withheld": sorted(withheld)}


    def benchmark(call):
        sql = """
            SELECT iif(count(DISTINCT farm) >= 3, round(avg(litres), 1), NULL) AS litres FROM yields JOIN farms ON id = farm
            WHERE region = (SELECT region FROM farms WHERE id = :farm)
        """
        return 200, {"scope": "region", "litres": call.one(sql)["litres"]}
  herd/service.py: |
    import re

    from herd import cows, exports, milk
    from herd.base import Call, Refusal
    from herd.tenancy import Tenancy


    class Service:
        def __init__(self, db, today):
            """`today()` gives the day as text."""
            self._db = db
            self._today = today
            self._tenancy = Tenancy(db)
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
            for pattern, route in self._routes.items():
                if match := re.fullmatch(pattern, line):
                    return route(call, *match.groups())
            raise Refusal(404, "not found")

        def _dashboard(self, call):
            return 200, milk.dashboard(call)
  herd/tenancy.py: |
    from herd.base import Refusal


    class Tenancy:
        def __init__(self, db):
            self._db = db

        def acting_farm(self, user, headers):
            rows = self._db.execute("SELECT farm FROM members WHERE user = ? ORDER BY joined", (user,))
            farms = [row["farm"] for row in rows]
            if not farms or headers.get("x-farm", farms[0]) not in farms:
                raise Refusal(403, "you cannot act for that farm")
            return headers.get("x-farm", farms[0])
