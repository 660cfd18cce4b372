from dataclasses import dataclass, field

from books import references


@dataclass(frozen=True)
class Allocation:
    bank_id: str
    due: str
    cents: int


@dataclass
class Result:
    allocations: list = field(default_factory=list)
    open: dict = field(default_factory=dict)  # By due.
    written_off: dict = field(default_factory=dict)  # By due.
    credit: dict = field(default_factory=dict)  # By member.
    suspense: dict = field(default_factory=dict)  # By bank id.


«% block reconcile %»
def reconcile(ledger, lines, through):
    result = Result(open={due.id: due.cents for due in ledger.dues.values()})
    for line in lines:
        if line.kind == "debit":
            continue
        due = ledger.by_reference.get(references.find(line.text))
        if line.kind == "credit" and due and result.open.get(due.id) == line.cents:
            result.allocations.append(Allocation(line.bank_id, due.id, line.cents))
            del result.open[due.id]
        else:
            result.suspense[line.bank_id] = line.cents if line.kind == "credit" else -line.cents
    return result
«% endblock %»
