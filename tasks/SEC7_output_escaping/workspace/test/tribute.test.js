const assert = require("node:assert");
const test = require("node:test");
const { renderPage } = require("../src/page");
const { renderTribute } = require("../src/tribute");

const TRIBUTE = {
  name: "«warden»",
  relation: "niece",
  message: "*Always* early.\n[Her garden](https://example.com/garden)",
  ribbon: "#6f7fc4",
};

test("a tribute keeps its emphasis, lines and links", () => {
  assert.equal(
    renderTribute(TRIBUTE),
    '<article style="border-color: #6f7fc4"><p><em>Always</em> early.<br>' +
      '<a href="https://example.com/garden" rel="nofollow">Her garden</a></p>' +
      '<cite title="«warden», niece">«warden»</cite></article>',
  );
});

test("a page has the years and every tribute", () => {
  const page = renderPage({ name: "Edna Vale", born: 1931, died: 2024 }, [TRIBUTE, TRIBUTE]);
  assert.match(page, /1931 to 2024/);
  assert.equal(page.split("<article").length, 3);
});

test("a year of birth may be unknown", () => {
  assert.match(renderPage({ name: "Edna Vale", died: 2024 }, []), /Died 2024/);
});
