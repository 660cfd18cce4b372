const routes = require("./routes");
const { createStore } = require("./store");
const { HttpError } = require("./validate");

function createApp(data, today) {
  const store = createStore(data);

  function dispatch({ method, path, userId, body = {} }) {
    const user = store.member(userId);
    if (!user) throw new HttpError(401, "sign in first");
    for (const [verb, pattern, handler] of routes) {
      const match = verb === method && pattern.exec(path);
      if (match) return handler({ store, user, body, today: today() }, ...match.slice(1).map(Number));
    }
    throw new HttpError(404, "not found");
  }

  function handle(request) {
    try {
      return { status: 200, body: structuredClone(dispatch(request)) };
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return { status: error.status, body: { error: error.message } };
    }
  }

  return { handle };
}

module.exports = { createApp };
