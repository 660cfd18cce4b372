/** Stands in front of the server at the hosting company, and keeps public pages for a minute. */
function sharedCache(next, now) {
  const kept = [];
  const fits = (entry, request) =>
    entry.until > now() &&
    entry.request.path === request.path &&
    entry.varies.every((name) => entry.request.headers[name] === request.headers[name]);

  return (request) => {
    if (request.method !== "GET" || !request.path.startsWith("/public/")) return next(request);
    const hit = kept.find((entry) => fits(entry, request));
    if (hit) return hit.response;
    const response = next(request);
    if (response.status === 200) {
      const varies = (response.headers.vary ?? "").toLowerCase().match(/[a-z-]+/g) ?? [];
      kept.unshift({ request, response, varies, until: now() + 60 });
      kept.splice(200);
    }
    return response;
  };
}

module.exports = { sharedCache };
