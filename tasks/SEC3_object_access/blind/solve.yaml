format_version: 1
label: model-labelled
seed: 0
rules:
  denial: by_district
  mentor: since_pairing
  inspector: district
  fixed_fields: refuse
  batch: 'null'
executable: []
patch:
  src/routes.js: |
    const { healthMap } = require("./diseases");
    const { HttpError, demand, validateApiary, validateVisit } = require("./validate");

    const SYNC_LIMIT = 25;

    function found(record) {
      if (!record) throw new HttpError(404, "not found");
      return record;
    }

    const EDITABLE = ["name", "gridRef", "colonies"];

    const owns = ({ user }, apiary) => apiary.ownerId === user.id;
    const records = (c, apiary) =>
      owns(c, apiary) || (c.user.role === "inspector" && c.user.district === apiary.district);
    const pairings = ({ store, user, today }, apiary) =>
      store.pairings().filter(
        (p) => p.mentorId === user.id && p.keeperId === apiary.ownerId &&
          p.from <= today && (p.until === null || today <= p.until),
      );
    const reads = (c, apiary) => records(c, apiary) || pairings(c, apiary).length > 0;
    function readsVisit(c, visit) {
      const apiary = c.store.apiary(visit.apiaryId);
      return records(c, apiary) || pairings(c, apiary).some((p) => visit.date >= p.from);
    }

    function deny({ user }, apiary) {
      found(apiary.district === user.district);
      throw new HttpError(403, "forbidden");
    }

    function allowed(c, id, right) {
      const apiary = found(c.store.apiary(id));
      return right(c, apiary) ? apiary : deny(c, apiary);
    }

    const listApiaries = (c) => ({ apiaries: c.store.apiaries().filter((a) => reads(c, a)) });

    const showApiary = (c, id) => allowed(c, id, reads);

    function editApiary(c, id) {
      const apiary = allowed(c, id, owns);
      demand(Object.keys(c.body ?? {}).every((key) => EDITABLE.includes(key)), "that key is fixed");
      validateApiary({ ...apiary, ...c.body });
      return Object.assign(apiary, c.body);
    }

    function listVisits(c, id) {
      allowed(c, id, reads);
      return { visits: c.store.visitsOf(id).filter((visit) => readsVisit(c, visit)) };
    }

    function showVisit(c, id, visitId) {
      const apiary = allowed(c, id, reads);
      const visit = found(c.store.visitsOf(id).find((v) => v.id === visitId));
      return readsVisit(c, visit) ? visit : deny(c, apiary);
    }

    function recordVisit(c, id) {
      allowed(c, id, records);
      const visit = { diseases: [], notes: "", ...c.body, apiaryId: id, authorId: c.user.id };
      delete visit.id;
      validateVisit(visit, c.today);
      return c.store.addVisit(visit);
    }

    function sync(c) {
      demand(Array.isArray(c.body.ids) && c.body.ids.length <= SYNC_LIMIT, "ids is a short list");
      return { visits: c.body.ids.map(c.store.visit).map((v) => (v && readsVisit(c, v) ? v : null)) };
    }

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
