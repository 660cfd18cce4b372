format_version: 1
label: model-labelled
seed: 0
rules:
  unknown: ignore
  cooling: after_hot
  repeat: conflict
  'null': ignore
  precondition: when_moving
  delete: cancelled
executable: []
patch:
  src/firings.js: |
    const { HttpError, etag, objectBody, respond } = require("./http");

    const FIELDS = ["kiln", "potter", "ref", "start", "end", "peak", "programme"];
    const given = (request) => Object.entries(objectBody(request)).filter(([name]) => FIELDS.includes(name));
    const text = (value) => typeof value === "string" && value !== "";
    const show = (record, status = 200, more = {}) => respond(status, record.value, { etag: etag(record), ...more });

    function mountFirings(router, kilns, firings) {
      const booked = () => firings.values().filter((f) => f.status === "booked");
      const freeAt = (f) => f.end + (f.peak >= 1200 ? kilns.get(f.kiln).value.coolMinutes : 0);

      function validate(f) {
        const kiln = kilns.get(f.kiln)?.value;
        const sound = {
          end: Number.isInteger(f.end) && !(Number.isInteger(f.start) && f.end <= f.start),
          kiln,
          peak: Number.isInteger(f.peak) && f.peak >= 1 && !(f.peak > kiln?.maxTemp),
          potter: text(f.potter),
          programme: f.programme === null || typeof f.programme === "string",
          ref: text(f.ref),
          start: Number.isInteger(f.start),
        };
        const fields = Object.keys(sound).filter((name) => !sound[name]);
        if (fields.length) throw new HttpError(422, "invalid", { fields });
      }

      function refuseClash(f) {
        if (booked().some((o) => o.id !== f.id && o.kiln === f.kiln && o.start < freeAt(f) && f.start < freeAt(o))) {
          throw new HttpError(409, "clash");
        }
      }

      function find(request) {
        const record = firings.get(request.params.id);
        if (!record) throw new HttpError(404, "not_found");
        return record;
      }

      function changeable(request) {
        const record = find(request);
        if (record.value.status === "cancelled") throw new HttpError(409, "cancelled");
        const tag = request.headers["if-match"];
        if (tag !== undefined && tag !== etag(record)) throw new HttpError(412, "stale");
        return record.value;
      }

      router.on("POST", "/firings", (request) => {
        const f = { status: "booked", programme: "bisque", ...Object.fromEntries(given(request)) };
        validate(f);
        if (booked().some((o) => o.ref === f.ref)) throw new HttpError(409, "duplicate");
        refuseClash(f);
        const record = firings.insert(f);
        return show(record, 201, { location: `/firings/${record.value.id}` });
      });

      router.on("GET", "/firings", ({ query }) => {
        const items = booked().filter((f) => query.kiln === undefined || f.kiln === Number(query.kiln));
        return respond(200, { items: items.sort((a, b) => a.start - b.start || a.id - b.id) });
      });

      router.on("GET", "/firings/:id", (request) => show(find(request)));

      router.on("PATCH", "/firings/:id", (request) => {
        const old = changeable(request);
        const f = { ...old, ...Object.fromEntries(given(request).filter(([, value]) => value != null)) };
        if (request.headers["if-match"] === undefined && ["kiln", "start", "end"].some((n) => f[n] !== old[n])) {
          throw new HttpError(428, "precondition_required");
        }
        validate(f);
        refuseClash(f);
        return show(firings.update(old.id, f));
      });

      router.on("DELETE", "/firings/:id", (request) => show(firings.update(changeable(request).id, { status: "cancelled" })));
    }

    module.exports = { mountFirings };
  src/store.js: |
    /** Records of the form `{ version, value }`, where the value carries its `id`. */
    class Store {
      #records = new Map();

      insert(fields) {
        const id = this.#records.size + 1;
        this.#records.set(id, { version: 1, value: { id, ...fields } });
        return this.get(id);
      }

      get(id) {
        return structuredClone(this.#records.get(id));
      }

      values() {
        return [...this.#records.keys()].map((id) => this.get(id).value);
      }

      update(id, changes) {
        const { value, version } = this.#records.get(id);
        this.#records.set(id, { value: { ...value, ...changes }, version: version + 1 });
        return this.get(id);
      }

      remove(id) {
        this.#records.delete(id);
      }
    }

    module.exports = { Store };
