«% extends "workspace/herd/exports.py" %»
«% block fetch %»
    sql = """
        SELECT content FROM exports JOIN members USING (farm)
        WHERE id = :id AND farm = :farm AND members.user = :user«{"requester": " AND exports.user = :user", "any_member": "", "owners": " AND (exports.user = :user OR role = 'owner')"}[download]»
    """
    return 200, call.one(sql, id=int(number))
«% endblock %»
«% block job %»
        db.execute("UPDATE exports SET content = ? WHERE id = ?", (_csv(db, job["farm"]), job["id"]))
«% endblock %»
