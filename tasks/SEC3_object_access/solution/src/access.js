«% if inspector == "diseased" %»
const { isNotifiable } = require("./diseases");

«% elif inspector == "bordering" %»
const { bordering } = require("./districts");

«% endif %»
/** What the caller may do with an apiary. */
function rightsTo({ store, user, today }, apiary) {
  const edit = apiary.ownerId === user.id;
  const pairings = store
    .pairings()
    .filter((p) => p.mentorId === user.id && p.keeperId === apiary.ownerId)
    .filter((p) => p.from <= today && today <= (p.until ?? today));
  const mentors = pairings.length > 0;
  let inspects = user.role === "inspector" && user.district === apiary.district;
«% if inspector == "diseased" %»
  const latest = store.visitsOf(apiary.id).sort((a, b) => a.date.localeCompare(b.date)).at(-1);
  inspects &&= Boolean(latest) && isNotifiable(latest);
«% endif %»
  const readsAll = edit || inspects«' || (user.role === "inspector" && bordering(user.district).includes(apiary.district))' if inspector == "bordering" else ""»;
  return {
    edit,
    read: readsAll || mentors,
    record: edit || inspects«" || mentors" if mentor == "reads_and_records" else ""»,
    sees: (visit) => readsAll || «"pairings.some((p) => p.from <= visit.date)" if mentor == "since_pairing" else "mentors"»,
  };
}

module.exports = { rightsTo };
