«% extends "workspace/books/statement.py" %»
«% block continuation %»
            fields[-1][1] += row
«% endblock %»
«% block booked %»
    booked = date(value_date.year + round((value_date.month - int(month)) / 12), int(month), int(day))
«% endblock %»
