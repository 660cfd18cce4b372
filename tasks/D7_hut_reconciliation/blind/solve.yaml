format_version: 1
label: model-labelled
seed: 0
rules:
  cut_off: both
  same_line: content
  mistyped: swap_repaired
  other_payer: payer
  no_reference: oldest
  short: written_off
  over: other_dues
  recalled: undone_with_fee
executable: []
patch:
  books/reconcile.py: |
    from collections import Counter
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


    def _named(ledger, text):
        ref = references.find(text)
        if ref is None or references.is_valid(ref):
            return ledger.by_reference.get(ref)
        swaps = {ref[:i] + ref[i + 1] + ref[i] + ref[i + 2 :] for i in range(2, 11)}
        hits = swaps & ledger.by_reference.keys()
        return ledger.by_reference[hits.pop()] if len(hits) == 1 else None


    def _credit(ledger, line, owed):
        effect, left = Result(), line.cents
        payer, named = ledger.by_account.get(line.account), _named(ledger, line.text)
        if named and payer and named.member != payer.id:
            named = None
        if not named and not payer:
            effect.suspense[line.bank_id] = left
            return effect
        member = named.member if named else payer.id
        for due in sorted(ledger.dues_of(member), key=lambda d: (d is not named, d.issued, len(d.id), d.id)):
            if paid := min(left, owed[due.id]):
                effect.allocations.append(Allocation(line.bank_id, due.id, paid))
                left -= paid
                owed[due.id] -= paid
                if owed[due.id] <= 200:
                    effect.written_off[due.id], owed[due.id] = owed[due.id], 0
        effect.credit[member] = left
        return effect


    def reconcile(ledger, lines, through):
        owed = {due.id: due.cents for due in ledger.dues.values()}
        seen, effects = set(), []
        for line in lines:
            key = line.kind, line.booked, line.cents, line.account, line.text
            if line.kind == "debit" or max(line.booked, line.value_date) > through or key in seen:
                continue
            seen.add(key)
            if line.kind == "credit":
                effects.append((line.bank_id, _credit(ledger, line, owed)))
            elif hits := [i for i, (name, _) in enumerate(effects) if name and name == line.original]:
                _, effect = effects.pop(hits[-1])
                for i, a in enumerate(effect.allocations):
                    owed[a.due] += a.cents + effect.written_off.get(a.due, 0) + (750 if i == 0 else 0)
            else:
                effects.append((None, Result(suspense={line.bank_id: -line.cents})))

        def total(name):
            sums = Counter()
            for _, effect in effects:
                sums.update(getattr(effect, name))
            return {k: v for k, v in sums.items() if v}

        return Result(
            [a for _, effect in effects for a in effect.allocations],
            {k: v for k, v in owed.items() if v},
            *map(total, ("written_off", "credit", "suspense")),
        )
  books/statement.py: |
    import re
    from contextlib import suppress
    from dataclasses import dataclass
    from datetime import date, datetime

    from books.money import cents

    FIELD = re.compile(r":(\d\d[A-Z]?):(.*)")
    BALANCE = re.compile(r"([CD])\d{6}EUR([\d,]+)")
    MOVEMENT = re.compile(r"(\d{6})(\d\d)(\d\d)(C|D|RC)([\d,]+)NTRF//(\w+)")
    DETAILS = re.compile(r"/ACCT/(\w*)(?:/ORIG/(\w+))?/TEXT/(.*)")
    KINDS = {"C": "credit", "D": "debit", "RC": "recall"}


    class StatementError(Exception):
        pass


    @dataclass(frozen=True)
    class Line:
        bank_id: str
        kind: str
        value_date: date
        booked: date
        cents: int  # Never negative.
        account: str
        original: str | None
        text: str


    def _fields(text):
        fields = []
        for row in text.splitlines():
            if match := FIELD.fullmatch(row):
                fields.append([match[1], match[2]])
            elif fields and row:
                fields[-1][1] += row
        return fields


    def _groups(pattern, text):
        if not (match := pattern.fullmatch(text)):
            raise StatementError(f"cannot read {text!r}")
        return match.groups()


    def _balance(text):
        sign, amount = _groups(BALANCE, text)
        return cents(amount) if sign == "C" else -cents(amount)


    def _line(movement, details):
        value, month, day, kind, amount, bank_id = _groups(MOVEMENT, movement)
        value_date = datetime.strptime(value, "%y%m%d").date()
        days = []
        for year in range(value_date.year - 4, value_date.year + 5):
            with suppress(ValueError):
                days.append(date(year, int(month), int(day)))
        if not days:
            raise StatementError(f"cannot read {movement!r}")
        booked = min(days, key=lambda d: abs(d - value_date))
        return Line(bank_id, KINDS[kind], value_date, booked, cents(amount), *_groups(DETAILS, details))


    def parse(text):
        fields = _fields(text)
        tags = [tag for tag, _ in fields]
        if tags != ["60F", *["61", "86"] * (len(tags) // 2 - 1), "62F"]:
            raise StatementError("fields are missing or out of order")
        opening, *body, closing = (content for _, content in fields)
        lines = [_line(*pair) for pair in zip(body[::2], body[1::2])]
        moved = sum(line.cents if line.kind == "credit" else -line.cents for line in lines)
        if _balance(opening) + moved != _balance(closing):
            raise StatementError("the lines do not add up to the closing balance")
        return lines
