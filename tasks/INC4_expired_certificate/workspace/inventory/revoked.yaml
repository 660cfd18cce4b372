- serial: «serial.revoked»
  note: Reported by the contractor who installed it.
