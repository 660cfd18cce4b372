vessel: «vessel»
port: «port»
# From last year's almanac.
depth: {value: 6.1, notice: null}
channel: {value: 10, notice: null}
clearance: {value: 27.0, notice: null}
speed: {value: 12, notice: null}
