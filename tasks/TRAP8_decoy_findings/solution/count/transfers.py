«% extends "workspace/count/transfers.py" %»
«% block imports %»
from dataclasses import dataclass, replace
«% endblock %»
«% block surplus %»
    sharing = «{"all_papers": "pile", "transferable": "[ballot for ballot in pile if ballot.next_among(continuing)]", "last_parcel": "[ballot for ballot in pile if ballot.stage == max(b.stage for b in pile)]"}[surplus]»
    total = worth(sharing)
    surplus = min(worth(pile) - quota, total)
    return [replace(ballot, value=ballot.value * surplus // total) for ballot in sharing if total]
«% endblock %»
