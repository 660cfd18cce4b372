«% extends "workspace/books/reconcile.py" %»
«% block reconcile %»
def _lines_to_apply(lines, through):
    seen = set()
    for line in lines:
        key = «{"bank_id": "line.bank_id", "bank_id_and_day": "line.bank_id, line.booked", "content": "line.kind, line.booked, line.cents, line.account, line.text"}[same_line]»
        if «{"booked": "line.booked", "value": "line.value_date", "both": "max(line.booked, line.value_date)"}[cut_off]» <= through and key not in seen:
            seen.add(key)
            yield line


def _target(ledger, line, balances):
    """The member and the dues that a credit is for, or None for suspense."""

    def oldest_first(member):
        return sorted(ledger.dues_of(member), key=lambda due: (due.issued, due.id))

    payer, ref = ledger.by_account.get(line.account), references.find(line.text)
    due = ledger.by_reference.get(ref)
«% if mistyped != "as_none" %»
    if ref and not references.is_valid(ref):
«% if mistyped == "suspense" %»
        return None
«% else %»
        swaps = {ref[:i] + ref[i + 1] + ref[i] + ref[i + 2 :] for i in range(2, 11)}
        if len(found := swaps & ledger.by_reference.keys()) == 1:
            due = ledger.by_reference[found.pop()]
«% endif %»
«% endif %»
«% if other_payer != "reference" %»
    if due and payer and payer.id != due.member:
        «"due = None" if other_payer == "payer" else "return None"»
«% endif %»
    if due:
        member, dues = due.member, [due]
    elif payer:
        member, dues = payer.id, oldest_first(payer.id)«"[::-1]" if no_reference == "newest" else ""»
«% if no_reference == "exact" %»
        if not (dues := [due for due in dues if balances[due.id] == line.cents]):
            return None
«% endif %»
    else:
        return None
    return member, dues«" + oldest_first(member)" if over == "other_dues" else ""»


def _apply(ledger, line, balances):
    """Takes the credit off the balances, and returns all that it did."""
    effect, left = Result(), line.cents
    member, dues = _target(ledger, line, balances) or (None, [])
    for due in dues:
        if paid := min(left, balances[due.id]):
            effect.allocations.append(Allocation(line.bank_id, due.id, paid))
            left -= paid
            balances[due.id] -= paid
«% if short != "stays_open" %»
            if balances[due.id] <= «tolerance»«' and not line.account.startswith("AT")' if short == "foreign_only" else ""»:
                effect.written_off[due.id], balances[due.id] = balances[due.id], 0
«% endif %»
«% if over != "suspense" %»
    if member:
        effect.credit[member], left = left, 0
«% endif %»
    effect.suspense[line.bank_id] = left
    return effect


def reconcile(ledger, lines, through):
    balances = {due.id: due.cents for due in ledger.dues.values()}
    effects = []
    for line in _lines_to_apply(lines, through):
        if line.kind == "credit":
            effects.append((line.bank_id, _apply(ledger, line, balances)))
«% if recalled != "suspense" %»
        elif line.kind == "recall" and (effect := dict(effects).get(line.original)):
            effects.remove((line.original, effect))
            for allocation in effect.allocations:
                balances[allocation.due] += allocation.cents + effect.written_off.get(allocation.due, 0)
«% if recalled == "undone_with_fee" %»
            if effect.allocations:
                balances[effect.allocations[0].due] += «fee»
«% endif %»
«% endif %»
        elif line.kind == "recall":
            effects.append(("", Result(suspense={line.bank_id: -line.cents})))

    def total(name):
        sums = {}
        for _, effect in effects:
            for key, amount in getattr(effect, name).items():
                sums[key] = sums.get(key, 0) + amount
        return {key: amount for key, amount in sums.items() if amount}

    allocations = [allocation for _, effect in effects for allocation in effect.allocations]
    still_open = {due: amount for due, amount in balances.items() if amount}
    return Result(allocations, still_open, total("written_off"), total("credit"), total("suspense"))
«% endblock %»
