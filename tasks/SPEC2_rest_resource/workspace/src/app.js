const { mountFirings } = require("./firings");
const { HttpError } = require("./http");
const { mountKilns } = require("./kilns");
const { Router } = require("./router");
const { Store } = require("./store");

function createApp(kilnList) {
  const kilns = new Store();
  for (const kiln of kilnList) kilns.insert(kiln);

  const router = new Router();
  mountKilns(router, kilns);
  mountFirings(router, kilns, new Store());

  return {
    handle(request) {
      try {
        return router.dispatch({ headers: {}, ...request });
      } catch (error) {
        if (error instanceof HttpError) return error.toResponse();
        throw error;
      }
    },
  };
}

module.exports = { createApp };
