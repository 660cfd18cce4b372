format_version: 1
label: model-labelled
seed: 0
rules:
  public_reads: listed_only
  previews: full
  bad_preflight: forbidden
  stray_write: refuse_with_cookie
  errors: client_errors
executable: []
patch:
  src/cors.js: |
    const { CLUB_ORIGINS, TRUSTED_ORIGINS } = require("./config");

    const PREVIEW = /^https:\/\/pr-\d+\.preview\.cobalt-caves\.test$/;
    const HEADERS = ["content-type", "if-match"];
    const empty = (status) => ({ status, headers: {}, body: null });

    function cors(next) {
      function answer(request) {
        const { method, path, headers } = request;
        const { origin, "access-control-request-method": asked } = headers;
        if (origin === undefined) return [next(request), {}];
        const trusted = TRUSTED_ORIGINS.includes(origin) || PREVIEW.test(origin);
        const allow = { "allow-origin": origin, "allow-credentials": "true" };
        if (method === "OPTIONS" && asked !== undefined) {
          const names = (headers["access-control-request-headers"] ?? "").toLowerCase().split(",");
          const known = names.map((n) => n.trim()).every((n) => !n || HEADERS.includes(n));
          if (!trusted || !known || !["GET", "POST", "PUT"].includes(asked)) return [empty(403), {}];
          return [empty(204), { ...allow, "allow-methods": asked, "allow-headers": HEADERS.join(", "), "max-age": "900" }];
        }
        if (!trusted && method !== "GET" && headers.cookie !== undefined) return [empty(403), {}];
        const response = next(request);
        if (response.status >= 500) return [response, {}];
        if (trusted) return [response, { ...allow, "expose-headers": "etag, x-total" }];
        const club = method === "GET" && path.startsWith("/public/") && CLUB_ORIGINS.includes(origin);
        return [response, club ? { "allow-origin": origin } : {}];
      }

      return (request) => {
        const [response, grants] = answer(request);
        const headers = { ...response.headers, vary: [response.headers.vary, "origin"].filter(Boolean).join(", ") };
        for (const [name, value] of Object.entries(grants)) headers[`access-control-${name}`] = value;
        return { ...response, headers };
      };
    }

    module.exports = { cors };
