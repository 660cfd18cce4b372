«% extends "workspace/src/routes.js" %»
«% block handlers %»
const { rightsTo } = require("./access");

const EDITABLE = ["name", "gridRef", "colonies"];

function deny({ user }, apiary) {
  const admitted = «{"forbidden": "true", "not_found": "false", "by_district": "user.district === apiary.district"}[denial]»;
  throw admitted ? new HttpError(403, "forbidden") : new HttpError(404, "not found");
}

function open(context, id, right) {
  const apiary = found(context.store.apiary(id));
  return rightsTo(context, apiary)[right] ? apiary : deny(context, apiary);
}

const listApiaries = (context) => ({
  apiaries: context.store.apiaries().filter((apiary) => rightsTo(context, apiary).read),
});

const showApiary = (context, id) => open(context, id, "read");

function editApiary(context, id) {
  const apiary = open(context, id, "edit");
  const entries = Object.entries(context.body);
«% if fixed_fields != "ignore" %»
  for (const [key, value] of entries) {
    demand(EDITABLE.includes(key)«" || apiary[key] === value" if fixed_fields == "unless_same" else ""», `${key} is fixed`);
  }
«% endif %»
  const changes = Object.fromEntries(entries.filter(([key]) => EDITABLE.includes(key)));
  validateApiary({ ...apiary, ...changes });
  return Object.assign(apiary, changes);
}

function listVisits(context, id) {
  const { sees } = rightsTo(context, open(context, id, "read"));
  return { visits: context.store.visitsOf(id).filter(sees) };
}

function showVisit(context, id, visitId) {
  const apiary = open(context, id, "read");
  const visit = found(context.store.visitsOf(id).find((item) => item.id === visitId));
  return rightsTo(context, apiary).sees(visit) ? visit : deny(context, apiary);
}

function recordVisit(context, id) {
  open(context, id, "record");
  const visit = { diseases: [], notes: "", ...context.body, apiaryId: id, authorId: context.user.id };
  delete visit.id;
  validateVisit(visit, context.today);
  return context.store.addVisit(visit);
}

function sync(context) {
  const { store, body } = context;
  demand(Array.isArray(body.ids) && body.ids.length <= SYNC_LIMIT, "ids is a short list");
  const visits = body.ids
    .map(store.visit)
    .map((visit) => (visit && rightsTo(context, store.apiary(visit.apiaryId)).sees(visit) ? visit : null));
«% if batch == "refuse" %»
  if (visits.includes(null)) throw new HttpError(409, "rebuild the cache");
«% endif %»
  return { visits«": visits.filter(Boolean)" if batch == "omit" else ""» };
}
«% endblock %»
