from frost.devices import DeviceError

«% set how = {"mean": "coldest", "coldest": "mean", "second_coldest": "coldest"}[combine] if fault == "probes_combined_wrongly" else combine %»
«% set dark = {"stop": "hold", "hold": "stop", "run": "hold"}[blind] if fault == "sensor_loss_mishandled" else blind %»

class Controller:
    def __init__(self, probes, anemometer, fan, pager, clock):
        self._devices = probes, anemometer, fan, pager, clock
        self._running = self._paged = False
        self._stopped_at = None
        self._gusts = 0

    def tick(self):
        probes, anemometer, fan, pager, clock = self._devices
        readings = []
        for probe in probes:
            try:
                readings.append(probe.celsius())
            except DeviceError:
                pass
        if readings:
            air = «{"mean": "sum(readings) / len(readings)", "coldest": "min(readings)", "second_coldest": "sorted(readings)[:2][-1]"}[how]»
            wanted = air < «(stop_at - 0.1)|round(1) if fault == "fan_stops_too_soon" else stop_at» if self._running else air <= 0.5
        else:
            wanted = «{"stop": "False", "hold": "self._running", "run": "True"}[dark]»
            if «"True" if fault == "grower_paged_too_often" else "not self._paged"»:
                pager.page("No frost probe is answering.")
        self._paged = not readings

        self._gusts = self._gusts + 1 if anemometer.kmh() «">" if fault == "wind_limit_misjudged" else ">="» «gale» else 0
        resting = self._stopped_at is not None and clock.now() - self._stopped_at < «rest_minutes * 60 - (fault == "rest_cut_short")»
        if not self._running and (self._gusts or resting):
            wanted = False
«% if wind != "no_start_only" %»
        if self._gusts >= «1 if wind == "stop_at_once" else 2»:
            wanted = False
«% endif %»

        if wanted«"" if fault == "fan_commanded_on_every_tick" else " and not self._running"»:
            fan.start()
        elif self._running and not wanted:
            fan.stop()
            self._stopped_at = clock.now()
        self._running = wanted
