const { HttpError, etag, objectBody, respond } = require("./http");

const FIELDS = ["kiln", "potter", "ref", "start", "end", "peak", "programme"];
const isText = (value) => typeof value === "string" && value !== "";

function mountFirings(router, kilns, firings) {
  const booked = () => firings.values().filter((firing) => firing.status === "booked");
  const strangers = (request) => Object.keys(request.body ?? {}).filter((n) => !FIELDS.includes(n));
  const given = (request) => Object.entries(objectBody(request)).filter(([n]) => FIELDS.includes(n));

  function show(status, record, request, headers = {}) {
«% if unknown == "warn" %»
    if (strangers(request).length) headers["x-ignored"] = strangers(request).sort().join(",");
«% endif %»
    return respond(status, record.value, { etag: etag(record), ...headers });
  }

  function validate(firing, request) {
    const kiln = kilns.get(firing.kiln)?.value;
    const { start, end, peak, programme } = firing;
    const valid = {
      kiln,
      potter: isText(firing.potter),
      ref: isText(firing.ref),
      start: Number.isInteger(start),
      end: Number.isInteger(end) && !(Number.isInteger(start) && end <= start),
      peak: Number.isInteger(peak) && peak >= 1 && !(peak > kiln?.maxTemp),
      programme: programme === null || typeof programme === "string",
    };
    const fields = FIELDS.filter((name) => !valid[name]);
«% if unknown == "refuse" %»
    fields.push(...strangers(request));
«% endif %»
    if (fields.length) throw new HttpError(422, "invalid", { fields: fields.sort() });
  }

  function refuseClash(firing) {
    const { coolMinutes } = kilns.get(firing.kiln).value;
    const freeAt = ({ end, peak }) => «{"none": "end", "always": "end + coolMinutes", "after_hot": "end + (peak >= %d ? coolMinutes : 0)" % hot}[cooling]»;
    const others = booked().filter(({ id, kiln }) => id !== firing.id && kiln === firing.kiln);
    if (others.some((other) => other.start < freeAt(firing) && firing.start < freeAt(other))) {
      throw new HttpError(409, "clash");
    }
  }

  function find(request) {
    const record = firings.get(request.params.id);
    if (!record) throw new HttpError(404, "not_found");
    if (record.value.status !== "booked") {
      «{"remove": 'throw new HttpError(404, "not_found")', "gone": 'throw new HttpError(410, "gone")', "cancelled": 'if (request.method !== "GET") throw new HttpError(409, "cancelled")'}[delete]»;
    }
    return record;
  }

  function checkTag(request, record, moving) {
    const tag = request.headers["if-match"];
    if (tag !== undefined && tag !== etag(record)) throw new HttpError(412, "stale");
«% if precondition != "optional" %»
    if (tag === undefined«" && moving" if precondition == "when_moving" else ""») throw new HttpError(428, "precondition_required");
«% endif %»
  }

  router.on("POST", "/firings", (request) => {
    const firing = { status: "booked", programme: "bisque", ...Object.fromEntries(given(request)) };
    validate(firing, request);
    const twin = booked().find((f) => f.ref === firing.ref«" && f.potter === firing.potter" if repeat == "per_potter" else ""»);
    if (twin) «"return show(200, firings.get(twin.id), request)" if repeat == "existing" else 'throw new HttpError(409, "duplicate")'»;
    refuseClash(firing);
    const record = firings.insert(firing);
    return show(201, record, request, { location: `/firings/${record.value.id}` });
  });

  router.on("GET", "/firings", ({ query }) => {
    const items = booked().filter(({ kiln }) => !("kiln" in query) || kiln === Number(query.kiln));
    return respond(200, { items: items.sort((a, b) => a.start - b.start) });
  });

  router.on("GET", "/firings/:id", (request) => show(200, find(request), request));

  router.on("PATCH", "/firings/:id", (request) => {
    const record = find(request);
    const changes = Object.fromEntries(given(request)«".filter(([, value]) => value !== null)" if null == "ignore" else ""»);
«% if null == "default" %»
    if (changes.programme === null) changes.programme = "bisque";
«% endif %»
    const firing = { ...record.value, ...changes };
    checkTag(request, record, ["kiln", "start", "end"].some((n) => firing[n] !== record.value[n]));
    validate(firing, request);
    refuseClash(firing);
    return show(200, firings.update(firing.id, changes), request);
  });

  router.on("DELETE", "/firings/:id", (request) => {
    checkTag(request, find(request), false);
    const record = firings.update(request.params.id, { status: "cancelled" });
    return «"show(200, record, request)" if delete == "cancelled" else "respond(204)"»;
  });
}

module.exports = { mountFirings };
