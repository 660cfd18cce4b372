from collections import Counter


def settle(checked):
    """Net kilograms by haulier, and a line for each ticket that needs a person's attention."""
    totals, notes, seen = Counter(), [], set()
    for ticket in checked:
        name = f"{ticket.bridge} no. {ticket.number}"
        if ticket.objections:
            notes.append(f"{name} refused: {'; '.join(ticket.objections)}")
        elif (ticket.bridge, ticket.number) in seen:
            notes.append(f"{name} was handed in twice")
        else:
            seen.add((ticket.bridge, ticket.number))
            totals[ticket.haulier] += ticket.net_kg
            notes.extend(f"{name} paid, but {warning}" for warning in ticket.warnings)
    return dict(totals), notes
