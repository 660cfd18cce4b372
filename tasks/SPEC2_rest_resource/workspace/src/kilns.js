const { HttpError, etag, objectBody, respond } = require("./http");

function mountKilns(router, kilns) {
  function find(request) {
    const record = kilns.get(request.params.id);
    if (!record) throw new HttpError(404, "not_found");
    return record;
  }

  router.on("GET", "/kilns", () => respond(200, { items: kilns.values() }));

  router.on("GET", "/kilns/:id", (request) => {
    const record = find(request);
    return respond(200, record.value, { etag: etag(record) });
  });

  // The technician turns a kiln down as its elements wear.
  router.on("PUT", "/kilns/:id/max-temp", (request) => {
    const { id } = find(request).value;
    const { maxTemp } = objectBody(request);
    if (!Number.isInteger(maxTemp) || maxTemp < 1) {
      throw new HttpError(422, "invalid", { fields: ["maxTemp"] });
    }
    const record = kilns.update(id, { maxTemp });
    return respond(200, record.value, { etag: etag(record) });
  });
}

module.exports = { mountKilns };
