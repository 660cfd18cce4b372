import argparse

from frost import night, report, site
from frost.devices import Clock

parser = argparse.ArgumentParser(description="Watch for frost.")
parser.add_argument("settings")
parser.add_argument("--report", action="store_true", help="print the season so far, and exit")
options = parser.parse_args()
vineyard = site.load(options.settings)
if options.report:
    total = report.season(vineyard.log.read_text().splitlines())
    print(f"{total.runs} runs, {total.hours} hours, about {total.litres} litres")
else:
    night.watch(vineyard, Clock())
