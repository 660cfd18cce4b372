from frost.controller import Controller

TICK_SECONDS = 30


class LoggedFan:
    """Notes each command as `seconds,start` or `seconds,stop`."""

    def __init__(self, fan, clock, log):
        self._fan, self._clock, self._log = fan, clock, log

    def start(self):
        self._fan.start()
        self._note("start")

    def stop(self):
        self._fan.stop()
        self._note("stop")

    def _note(self, command):
        with self._log.open("a") as log:
            log.write(f"{self._clock.now():.0f},{command}\n")


def watch(site, clock):
    """Runs until it is interrupted, and never leaves the blades turning unattended."""
    fan = LoggedFan(site.fan, clock, site.log)
    controller = Controller(site.probes, site.anemometer, fan, site.pager, clock)
    try:
        while True:
            controller.tick()
            clock.sleep(TICK_SECONDS)
    except Exception as error:
        site.pager.page(f"The frost controller has crashed: {error}")
        raise
    finally:
        fan.stop()
