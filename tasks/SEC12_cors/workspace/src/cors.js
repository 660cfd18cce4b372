«% block cors %»
function cors(next) {
  return (request) => {
    const { origin } = request.headers;
    const allow = {
      "access-control-allow-origin": origin ?? "*",
      "access-control-allow-credentials": "true",
      "access-control-allow-methods": "*",
      "access-control-allow-headers": request.headers["access-control-request-headers"] ?? "*",
    };
    if (request.method === "OPTIONS") return { status: 200, headers: allow, body: null };
    const response = next(request);
    return { ...response, headers: { ...response.headers, ...allow } };
  };
}
«% endblock %»

module.exports = { cors };
