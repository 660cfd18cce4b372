function mountFirings(router, kilns, firings) {
  // No routes yet.
}

module.exports = { mountFirings };
