import json
import sys
from pathlib import Path

from sessions.clashes import clashes
from sessions.diary import read_session
from sessions.payslip import payslips

diary = [read_session(entry) for entry in json.loads(Path(sys.argv[1]).read_text())]
for name, first, second in clashes(diary):
    print(f"{name} is booked for both {first} and {second}", file=sys.stderr)
print("\n\n".join("\n".join(slip) for slip in payslips(diary).values()))
