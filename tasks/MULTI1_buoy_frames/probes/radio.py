from shore.receiver import receive


def hear(capture):
    return receive(bytes.fromhex(capture))
