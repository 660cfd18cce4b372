class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function errors(next) {
  return (request) => {
    try {
      return next(request);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 500;
      return { status, headers: {}, body: { error: error.message } };
    }
  };
}

/** `sessions` maps the cookie `sid` to a member's name. */
function session(sessions, next) {
  return (request) => {
    const [, id] = /(?:^|;\s*)sid=([^;]+)/.exec(request.headers.cookie ?? "") ?? [];
    return next({ ...request, member: sessions.get(id) ?? null });
  };
}

module.exports = { Refusal, errors, session };
