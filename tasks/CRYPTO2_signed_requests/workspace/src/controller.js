const { Chamber, Interlock } = require("./chamber");

const COMMAND = /^\/(top|bottom)\/(draw|drop|open|close)$/;

function createController(verify, now) {
  const chamber = new Chamber();
  const logBook = [];

  function perform({ method, url, body }, operator) {
    const { pathname, searchParams } = new URL(url, "http://lock.test");
    if (method === "GET" && pathname === "/state") return { status: 200, body: chamber.state() };
    if (method === "GET" && pathname === "/log") {
      return { status: 200, body: logBook.filter((entry) => entry.operator === operator) };
    }
    const [, end, action] = (method === "POST" && COMMAND.exec(pathname)) || [];
    if (!action) return { status: 404, body: { error: "no such command" } };
    chamber[action](end, searchParams.getAll("paddle"));
    logBook.push({ at: now(), operator, end, action, remark: body ?? "" });
    return { status: 200, body: chamber.state() };
  }

  function handle(request) {
    const verdict = verify(request);
    if (!verdict.ok) return { status: 401, body: { error: verdict.reason } };
    try {
      return perform(request, verdict.operator);
    } catch (error) {
      if (!(error instanceof Interlock)) throw error;
      return { status: 409, body: { error: error.message } };
    }
  }

  return { handle };
}

module.exports = { createController };
