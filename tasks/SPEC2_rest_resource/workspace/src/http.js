class HttpError extends Error {
  constructor(status, code, details = {}) {
    super(code);
    this.status = status;
    this.details = details;
  }

  toResponse() {
    return respond(this.status, { error: { code: this.message, ...this.details } });
  }
}

function respond(status, body = null, headers = {}) {
  return { status, headers, body };
}

function etag(record) {
  return `"v${record.version}"`;
}

function objectBody(request) {
  const { body } = request;
  if (body === null || typeof body !== "object" || Array.isArray(body)) {
    throw new HttpError(400, "bad_body");
  }
  return body;
}

module.exports = { HttpError, etag, objectBody, respond };
