from itertools import groupby

OPEN_WORK = """
    SELECT street, work_orders.id, coalesce(tag, 'no tag'), species, job
    FROM work_orders JOIN trees ON trees.id = tree_id
    WHERE state = 'open' AND ward_id = ?
    ORDER BY street, tree_id, work_orders.id
"""


def job_sheet(db, ward_id):
    """The lines of the paper sheet that a crew takes out."""
    lines = []
    for street, jobs in groupby(db.execute(OPEN_WORK, (ward_id,)), key=lambda row: row[0]):
        lines.append(street)
        lines += [f"  [ ] {number}: {job}, {species} ({tag})" for _, number, tag, species, job in jobs]
    return lines


def sign_off(db, order_id):
    done = "UPDATE work_orders SET state = 'done' WHERE id = ? AND state = 'open'"
    if not db.execute(done, (order_id,)).rowcount:
        raise ValueError(f"there is no open work order {order_id}")
