«% extends "workspace/lending/desk.py" %»
«% block check_in %»
        fee = self._late_fee(loan, self._day_of_return(today) if drop_box else today)
        if fee:
            self._ledger.post(loan.member_id, "late_fee", -fee)
        return Receipt(tool_id, fee, self._serve_waiting_list(tool_id))

    def _day_of_return(self, found):
«% if drop_box == "day_found" %»
        return found
«% else %»
        step = timedelta(days=«-1 if drop_box == "last_open_day" else 1»)
        day = found + step
        while not self._calendar.is_open(day):
            day += step
        return day
«% endif %»

    def _late_fee(self, loan, returned):
        due = loan.renewed_to[-1] if loan.renewed_to else loan.due
        days = [due + timedelta(days=n + 1) for n in range((returned - due).days)]
        late = «{
          "calendar": "len(days)",
          "open": "sum(self._calendar.is_open(day) for day in days)",
          "weekdays": "sum(day.weekday() < 5 for day in days)",
        }[late_days]»
«% if grace == "everyone" %»
        if late <= «grace_days»:
            return 0
«% elif grace == "clean_record" %»
        kinds = {entry.kind for entry in self._ledger.entries(loan.member_id)}
        if late <= «grace_days» and "late_fee" not in kinds:
            return 0
«% endif %»
        tool = self._tools[loan.tool_id]
        return min(late * tool.daily_fee, «{
          "value": "tool.value",
          "half_value": "tool.value // 2",
          "value_less_deposit": "tool.value - tool.deposit",
        }[cap]»)

    def _serve_waiting_list(self, tool_id):
        eligible = list(self._waiting[tool_id])
«% if debtor_hold != "served" %»
        eligible = [m for m in eligible if -self._ledger.balance(m) <= «debt_limit»]
«% endif %»
«% if debtor_hold == "cancelled" %»
        self._waiting[tool_id] = list(eligible)
«% endif %»
        if not eligible:
            return None
«% if next_holder == "supporters_first" %»
        eligible.sort(key=lambda m: not self._members[m].supporter)
«% elif next_holder == "fewest_loans" %»
        borrowers = [loan.member_id for loan in self._loans if loan.returned is None]
        eligible.sort(key=borrowers.count)
«% endif %»
        self._waiting[tool_id].remove(eligible[0])
        self._set_aside[tool_id] = eligible[0]
        return eligible[0]
«% endblock %»
