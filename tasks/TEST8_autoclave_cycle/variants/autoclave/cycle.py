from autoclave.signals import Abort, DoorOpened, Elapsed, PowerRestored, Purged, Reading, Start, State

«% set on_dip = {"restart": "pause", "pause": "restart", "fail": "restart"}[dip] if fault == "dip_mishandled" else dip %»
«% set on_abort = {"vent": "not_in_hold", "finish_hold": "not_in_hold", "not_in_hold": "finish_hold"}[abort] if fault == "abort_mishandled" else abort %»
«% set on_power = {"fail": "resume_venting", "from_the_top": "resume_venting", "resume_venting": "fail"}[power] if fault == "power_cut_mishandled" else power %»

class Cycle:
    def __init__(self):
        self.state = State.IDLE
        self._spoilt = False

    def _begin(self):
        self.state, self._purges, self._held = State.PURGING, 0, 0

    def _spoil(self):
        self.state, self._spoilt = State.VENTING, True

    def handle(self, event):
        match self.state, event:
            case State.IDLE«" | State.HEATING" if fault == "start_accepted_in_mid_cycle" else ""», Start():
                self._spoilt = False
                self._begin()
            case State.PURGING, Purged():
                self._purges += 1
                if self._purges == «purges - (fault == "one_purge_too_few")»:
                    self.state = State.HEATING
            case State.HEATING, Reading() if event.celsius >= 134:
                self.state = State.HOLDING
            case State.HOLDING, Elapsed():
                self._held += event.seconds
                if self._held >= «hold - (fault == "hold_a_second_short")»:
                    self.state = State.VENTING
            case State.HOLDING, Reading() if event.celsius < 134:
                «{"restart": "self.state, self._held = State.HEATING, 0", "pause": "self.state = State.HEATING", "fail": "self._spoil()"}[on_dip]»
            case State.VENTING, Reading() if event.celsius <= «release_c + (fault == "door_released_too_soon")»:
                self.state = State.FAILED if self._spoilt else State.STERILE
            case State.STERILE | State.FAILED, DoorOpened():
                self.state = State.IDLE
            case State.PURGING | State.HEATING, Abort():
                self._spoil()
            case State.HOLDING, Abort():
                «{"vent": "self._spoil()", "finish_hold": "self._spoilt = True", "not_in_hold": "pass"}[on_abort]»
            case State.PURGING | State.HEATING | State.HOLDING«" | State.VENTING" if on_power == "fail" else ""», PowerRestored():
                self.«"_begin" if on_power == "from_the_top" else "_spoil"»()
