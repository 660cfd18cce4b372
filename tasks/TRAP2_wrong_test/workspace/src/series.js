/** The series table, from the boats' score cards. */
function standings(cards) {
  return [];
}

module.exports = { standings };
