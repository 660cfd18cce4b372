from edge_model import decide, load


def route(requests):
    with open("routes.conf") as file:
        routes = load(file.read())
    return {request: decide(routes, *request.split()) for request in requests}
