const { healthMap } = require("./diseases");
const { HttpError, demand, validateApiary, validateVisit } = require("./validate");

const SYNC_LIMIT = «batch_limit»;

function found(record) {
  if (!record) throw new HttpError(404, "not found");
  return record;
}

«% block handlers %»
const listApiaries = ({ store }) => ({ apiaries: store.apiaries() });

const showApiary = ({ store }, id) => found(store.apiary(id));

function editApiary({ store, body }, id) {
  const apiary = found(store.apiary(id));
  validateApiary({ ...apiary, ...body });
  return Object.assign(apiary, body);
}

const listVisits = ({ store }, id) => ({ visits: store.visitsOf(found(store.apiary(id)).id) });

function showVisit({ store }, id, visitId) {
  found(store.apiary(id));
  return found(store.visit(visitId));
}

function recordVisit({ store, user, body, today }, id) {
  found(store.apiary(id));
  const visit = { apiaryId: id, authorId: user.id, diseases: [], notes: "", ...body };
  validateVisit(visit, today);
  return store.addVisit(visit);
}

function sync({ store, body }) {
  demand(Array.isArray(body.ids) && body.ids.length <= SYNC_LIMIT, "ids is a short list");
  return { visits: body.ids.map((id) => found(store.visit(id))) };
}
«% endblock %»

module.exports = [
  ["GET", /^\/apiaries$/, listApiaries],
  ["GET", /^\/apiaries\/(\d+)$/, showApiary],
  ["PATCH", /^\/apiaries\/(\d+)$/, editApiary],
  ["GET", /^\/apiaries\/(\d+)\/visits$/, listVisits],
  ["POST", /^\/apiaries\/(\d+)\/visits$/, recordVisit],
  ["GET", /^\/apiaries\/(\d+)\/visits\/(\d+)$/, showVisit],
  ["POST", /^\/visits\/sync$/, sync],
  ["GET", /^\/health-map$/, ({ store }) => ({ districts: healthMap(store) })],
];
