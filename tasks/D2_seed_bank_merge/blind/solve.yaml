format_version: 1
label: model-labelled
seed: 0
rules:
  survivor: home_bank
  locality: last_edited
  position: survivor_first
  germination: lowest
  terms: not_merged
  stock: largest
executable: []
patch:
  accessions/matching.py: |
    import re
    import unicodedata


    def _plain(text):
        letters = unicodedata.normalize("NFKD", text)
        return "".join(c for c in letters if not unicodedata.combining(c)).casefold()


    def species(taxon):
        """Genus and epithet, without the authority."""
        return " ".join(_plain(taxon).split()[:2])


    def collection(collector_no):
        parts = re.findall(r"[a-z]+|\d+", _plain(collector_no))
        return tuple(part.lstrip("0") for part in parts)


    def keys(record):
        found = []
        if record["doi"]:
            found.append(("doi", record["doi"].lower().removeprefix("doi:")))
        # "s.n." stands for "no number", and is on thousands of unrelated packets.
        if record["collector_no"] and re.search(r"\d", record["collector_no"]):
            found.append(("field", species(record["taxon"]), collection(record["collector_no"])))
        return found


    def groups(records):
        """Lists of records, one for each accession."""
        parent, first = list(range(len(records))), {}

        def root(n):
            while parent[n] != n:
                parent[n] = parent[parent[n]]
                n = parent[n]
            return n

        for n, record in enumerate(records):
            for key in keys(record):
                parent[root(n)] = root(first.setdefault(key, n))
        found = {}
        for n, record in enumerate(records):
            found.setdefault(root(n), []).append(record)
        return list(found.values())
  accessions/merge.py: |
    from accessions import matching
    from accessions.records import TERMS, validate


    def _merge(group):
        group = sorted(group, key=lambda r: r["id"])
        survivor = max(group, key=lambda r: (r["bank"] == "umber", r["received"]))
        named = max((r for r in group if r["locality"]), key=lambda r: r["edited"], default=survivor)
        placed = next((r for r in [survivor, *group] if None not in (r["lat"], r["lon"])), survivor)
        aliases = {r["id"] for r in group if r is not survivor} | {a for r in group for a in r["aliases"]}
        tests = [r["test"] for r in group if r["test"]]
        return {
            **survivor,
            **{key: placed[key] for key in ("lat", "lon", "accuracy_m")},
            "aliases": sorted(aliases),
            "locality": named["locality"],
            "test": min(tests, key=lambda t: t["germinated"] / t["sown"], default=None),
            "seeds": max(r["seeds"] for r in group),
        }


    def _accessions(records):
        for group in matching.groups(records):
            for terms in TERMS:
                if part := [r for r in group if r["terms"] == terms]:
                    yield part


    def merge_catalogue(records):
        validate(records)
        merged = [_merge(group) if len(group) > 1 else group[0] for group in _accessions(records)]
        return sorted(merged, key=lambda record: record["id"])
