class NewerVersion extends Error {
  name = "NewerVersion";
}

«% block upcast %»
function upcast(log) {
  return log.filter((event) => event.version === 3);
}
«% endblock %»

module.exports = { upcast, NewerVersion };
