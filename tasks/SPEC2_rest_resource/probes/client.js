const { createApp } = require("/shared/workspace/src/app.js");

const KILN = { name: "Kiln", litres: 80, maxTemp: 1280, coolMinutes: 90 };

/** Sends the requests in turn. Each names the parts of its response that are to be reported. */
exports.play = async (requests) => {
  const app = createApp([KILN, KILN]);
  const seen = [];
  for (const { method, url, body, tag, parts } of requests) {
    const response = await app.handle({ method, url, body, headers: tag ? { "if-match": tag } : {} });
    const view = { ...response.body, ...response.body?.error, ...response.headers };
    view.http = response.status;
    view.ids = response.body?.items?.map((item) => item.id);
    seen.push(Object.fromEntries(parts.map((part) => [part, view[part] ?? null])));
  }
  return seen;
};
