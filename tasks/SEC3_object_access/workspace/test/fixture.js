module.exports = () => ({
  members: [
    { id: 1, name: "«members[0]»", role: "keeper", district: "north" },
    { id: 2, name: "«members[1]»", role: "inspector", district: "town" },
  ],
  pairings: [{ mentorId: 2, keeperId: 1, from: "2023-03-01", until: "2023-10-31" }],
  apiaries: [
    { id: 1, ownerId: 1, district: "north", name: "Orchard", gridRef: "SP123456", colonies: 3 },
  ],
  visits: [
    { id: 1, apiaryId: 1, authorId: 1, date: "2025-04-12", diseases: [], notes: "Queen seen" },
  ],
});
