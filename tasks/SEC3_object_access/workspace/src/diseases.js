const { DISTRICTS, bordering } = require("./districts");

const DISEASES = {
  afb: { name: "American foulbrood", notifiable: true },
  efb: { name: "European foulbrood", notifiable: true },
  chalkbrood: { name: "Chalkbrood", notifiable: false },
  nosema: { name: "Nosemosis", notifiable: false },
};

const isNotifiable = (visit) => visit.diseases.some((code) => DISEASES[code].notifiable);

function healthMap(store) {
  const cases = Object.fromEntries(DISTRICTS.map((district) => [district, 0]));
  for (const apiary of store.apiaries()) {
    if (store.visitsOf(apiary.id).some(isNotifiable)) cases[apiary.district] += 1;
  }
  return DISTRICTS.map((district) => ({
    district,
    cases: cases[district],
    nearby: bordering(district).reduce((sum, other) => sum + cases[other], 0),
  }));
}

module.exports = { DISEASES, isNotifiable, healthMap };
