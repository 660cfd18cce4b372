const { renderPage } = require("/shared/workspace/src/page.js");
const { renderTribute } = require("/shared/workspace/src/tribute.js");

exports.render = (tribute, person) => (person ? renderPage(person, [tribute]) : renderTribute(tribute));
