def every_name(store, prefix=""):
    cursor = None
    while True:
        page = store.list(prefix, cursor=cursor)
        yield from page.names
        if page.cursor is None:
            return
        cursor = page.cursor


def every_item(store, prefix=""):
    return (store.get(name) for name in every_name(store, prefix))
