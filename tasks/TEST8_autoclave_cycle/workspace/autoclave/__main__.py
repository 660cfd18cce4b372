import sys

from autoclave.board import BoardError, events
from autoclave.cycle import Cycle
from autoclave.labels import log_line
from autoclave.machine import Machine

machine = Machine(Cycle(), switch=lambda name, value: print(f"  {name} -> {value}"))
try:
    for event in events(sys.stdin):
        machine.feed(event)
except BoardError as error:
    sys.exit(str(error))
for load in machine.loads:
    print(log_line(load))
