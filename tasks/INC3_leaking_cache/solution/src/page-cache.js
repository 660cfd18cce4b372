«% extends "workspace/src/page-cache.js" %»
«% block cache %»
const weigh = (bitmap) => «{"bitmap": "bitmap.bytes", "with_thumbnail": "bitmap.bytes + bitmap.thumbnailBytes", "slabs": "Math.ceil(bitmap.bytes / 4096) * 4096"}[weight]»;

const isTouched = (ref, change) =>
  ref.score === change.score &&
  (change.part === undefined || ref.part === change.part) &&
  «{"page": "ref.page === change.page", "onwards": "ref.page >= change.page", "spread": "ref.page >> 1 === change.page >> 1"}[marking]»;

class PageCache {
  #renderer;
  #entries = new Map(); // The least recently used first.

  constructor({ renderer, markings, budgetBytes }) {
    this.#renderer = renderer;
    this.budgetBytes = budgetBytes;
    markings.on("changed", (change) => {
      for (const entry of this.#entries.values()) if (isTouched(entry.ref, change)) this.#drop(entry);
    });
  }

  prefetch(ref) {
    this.#settle(this.#use(ref));
  }

  open(ref) {
    const entry = this.#use(ref);
    entry.leases += 1;
    this.#settle(entry);
    let closed = false;
    const close = () => {
      if (closed) return;
      closed = true;
      entry.leases -= 1;
      this.#settle(entry);
    };
    return { bitmap: entry.bitmap, close };
  }

  clear() {
    for (const entry of this.#entries.values()) this.#drop(entry);
  }

  #use(ref) {
    const key = keyOf(ref);
    const entry = this.#entries.get(key) ?? { key, ref: { ...ref }, bitmap: this.#renderer.render(ref), leases: 0, uses: 0 };
«% if oversize == "not_kept" %»
    if (weigh(entry.bitmap) > this.budgetBytes) return entry;
«% elif oversize == "refused" %»
    if (weigh(entry.bitmap) > this.budgetBytes) {
      entry.bitmap.release();
      throw new RangeError(`page ${ref.page} is larger than the budget`);
    }
«% endif %»
    entry.uses += 1;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry;
  }

  #drop(entry) {
    this.#entries.delete(entry.key);
    if (!entry.leases) entry.bitmap.release();
  }

  #settle(current) {
    if (this.#entries.get(current.key) !== current && !current.leases) current.bitmap.release();
    const entries = [...this.#entries.values()];
    let load = entries.reduce((sum, e) => sum + weigh(e.bitmap)«{"once": "", "twice": " * (e.leases ? 2 : 1)", "free": " * (e.leases ? 0 : 1)"}[open_pages]», 0);
    if (load <= this.budgetBytes) return;
    const candidates = entries.filter((e) => e !== current && !e.leases);
«% if victim != "least_recent" %»
    candidates.sort((a, b) => «"a.uses - b.uses" if victim == "least_used" else "a.bitmap.renderMs - b.bitmap.renderMs"»);
«% endif %»
    for (const entry of candidates) {
      if (load <= this.budgetBytes«{"budget": "", "three_quarters": " * 0.75", "half": " / 2"}[trim_to]») break;
      load -= weigh(entry.bitmap);
      this.#drop(entry);
    }
  }
}
«% endblock %»
