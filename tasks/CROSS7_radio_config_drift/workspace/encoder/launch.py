from encoder.environment import load


def command(folder):
    values = load(folder)
    words = ["streamenc", "-r", str(int(values["SAMPLE_RATE"])), "-c", values["CHANNELS"]]
    words += ["-b", f"{int(values['BITRATE'])}k", "-B", str(int(values["BUFFER_MS"]))]
    for source in values["SOURCES"].split():
        words += ["-i", source]
    return [*words, "-t", values["STREAM_TITLE"]]
