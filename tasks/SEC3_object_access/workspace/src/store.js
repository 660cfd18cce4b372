/** Works on `data` in place. The server saves it after each request. */
function createStore(data) {
  const byId = (list) => (id) => list.find((item) => item.id === id);
  return {
    member: byId(data.members),
    apiary: byId(data.apiaries),
    visit: byId(data.visits),
    apiaries: () => data.apiaries,
    pairings: () => data.pairings,
    // In the order of entry. People often write up old visits later.
    visitsOf: (apiaryId) => data.visits.filter((visit) => visit.apiaryId === apiaryId),
    addVisit(fields) {
      const visit = { id: Math.max(0, ...data.visits.map(({ id }) => id)) + 1, ...fields };
      data.visits.push(visit);
      return visit;
    },
  };
}

module.exports = { createStore };
