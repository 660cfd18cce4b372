const { HttpError } = require("./http");

class Router {
  #routes = [];

  /** A `:name` in the pattern matches digits, and is passed on as a number. */
  on(method, pattern, handler) {
    const path = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>\\d+)")}$`);
    this.#routes.push({ method, path, handler });
  }

  dispatch(request) {
    const url = new URL(request.url, "https://studio.example.com");
    const routes = this.#routes.filter((route) => route.path.test(url.pathname));
    if (routes.length === 0) throw new HttpError(404, "not_found");
    const route = routes.find(({ method }) => method === request.method);
    if (!route) throw new HttpError(405, "method_not_allowed");

    const groups = Object.entries(route.path.exec(url.pathname).groups ?? {});
    const params = Object.fromEntries(groups.map(([name, digits]) => [name, Number(digits)]));
    return route.handler({ ...request, params, query: Object.fromEntries(url.searchParams) });
  }
}

module.exports = { Router };
