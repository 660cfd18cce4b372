NETWORK = "«network»"

# Channels.
READINGS = 1
HOUSEKEEPING = 2
ALARM = 9

MAX_PAYLOAD = 300  # What is left of one short-burst message.
OUTBOX_FRAMES = 200
LAKE_DROP_ALARM_MM = 250
