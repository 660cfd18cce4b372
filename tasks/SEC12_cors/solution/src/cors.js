«% extends "workspace/src/cors.js" %»
«% block cors %»
const config = require("./config");

const METHODS = ["GET", "POST", "PUT"];
const HEADERS = ["content-type", "if-match"];
const empty = (status) => ({ status, headers: {}, body: null });

function add(response, named) {
  const entries = Object.entries(named).map(([name, value]) => [`access-control-${name}`, value]);
  return { ...response, headers: { ...response.headers, ...Object.fromEntries(entries) } };
}

function isTrusted(origin, method) {
«% if previews != "none" %»
  if (/^https:\/\/pr-\d+\.preview\.«map»\.test$/.test(origin)) return «"true" if previews == "full" else 'method === "GET"'»;
«% endif %»
  return config.TRUSTED_ORIGINS.includes(origin);
}

function preflight({ headers }, method) {
  const names = (headers["access-control-request-headers"] ?? "").toLowerCase().match(/[^,\s]+/g) ?? [];
  const good = METHODS.includes(method) && names.every((name) => HEADERS.includes(name));
  if (!isTrusted(headers.origin, method)«"" if bad_preflight == "list_allowed" else " || !good"») return empty(«204 if bad_preflight == "bare_204" else 403»);
  return add(empty(204), {
    "allow-origin": headers.origin,
    "allow-credentials": "true",
    "allow-methods": good ? method : METHODS.join(", "),
    "allow-headers": HEADERS.join(", "),
    "max-age": "«max_age»",
  });
}

function answer(request, next) {
  const { origin, "access-control-request-method": asked } = request.headers;
  if (origin === undefined) return next(request);
  if (request.method === "OPTIONS" && asked) return preflight(request, asked);
  if (isTrusted(origin, request.method)) {
    const response = next(request);
    const allow = { "allow-origin": origin, "allow-credentials": "true" };
«% if errors != "all" %»
    if (response.status >= «"500) return response" if errors == "client_errors" else "400) return add(response, allow)"»;
«% endif %»
    return add(response, { ...allow, "expose-headers": "etag, x-total" });
  }
  if (request.method !== "GET") {
    return «{"refuse": "empty(403)", "refuse_with_cookie": '"cookie" in request.headers ? empty(403) : next(request)',
      "as_anonymous": "next({ ...request, headers: { ...request.headers, cookie: undefined } })"}[stray_write]»;
  }
  const shared = request.path.startsWith("/public/")«{"star": "", "reflect": ' && origin !== "null"', "listed_only": " && config.CLUB_ORIGINS.includes(origin)"}[public_reads]»;
  return add(next(request), shared ? { "allow-origin": «'"*"' if public_reads == "star" else "origin"» } : {});
}

function cors(next) {
  return (request) => {
    const response = answer(request, next);
    const vary = [response.headers.vary, "origin"].filter(Boolean).join(", ");
    return { ...response, headers: { ...response.headers, vary } };
  };
}
«% endblock %»
