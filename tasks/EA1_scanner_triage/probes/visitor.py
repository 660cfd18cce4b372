from portal import Settings, export, labels, reports, web


def visit(page, forms, *args):
    db = reports.connect()
    for form in forms:
        reports.add(db, form)
    if page == "search":
        return [report["id"] for report in reports.search(db, *args)]
    if page == "spot_check":
        return reports.spot_check(db, *args)
    if page == "export":
        return export.to_csv([form | {"id": n} for n, form in enumerate(forms, 1)])
    if page == "labels":
        settings, report = Settings(args[0], "XX"), forms[0] | {"id": 1}
        return {
            "claim_code": labels.claim_code(settings, report),
            "photo_name": labels.photo_name(settings, report, 2),
            "exchange_id": labels.exchange_id(settings, report),
        }
    return [getattr(web, page)(*call) for call in args]
