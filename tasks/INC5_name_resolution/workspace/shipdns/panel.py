from shipdns.protocol import NoAnswer, NoSuchName


def status_lines(resolver, names):
    """One line for each name, for the officer of the watch."""
    width = max(map(len, names), default=0)
    for name in names:
        try:
            state = resolver.resolve(f"{name}.")[0]
        except NoSuchName:
            state = "NOT FOUND"
        except NoAnswer:
            state = "NO LINK"
        yield f"{name:{width}}  {state}"
