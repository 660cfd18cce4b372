from transmitter.profile import BadProfile, load

BAND_MHZ = (87.5, 108.0)


def command(folder):
    values = load(folder)
    if not BAND_MHZ[0] <= values["carrier.mhz"] <= BAND_MHZ[1]:
        raise BadProfile("the carrier is outside the broadcast band")
    return [
        "exciter",
        f"carrier={values['carrier.mhz']}MHz/{values['carrier.watts']}W/{values['carrier.mode']}",
        f"input={'|'.join(values['input.feeds'])}@{values['input.sampleRate']}",
        f"delay={values['input.delayMs']}",
        f"ps={values['rds.name']}",
        f"tp={values['rds.trafficFlag']:d}",
    ]
