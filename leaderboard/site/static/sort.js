"use strict";
// A click on a heading sorts its table. Empty cells stay last either way.

const words = new Intl.Collator("en", { numeric: true });

function compare(a, b) {
  const isNumber = "value" in a.dataset && "value" in b.dataset;
  return isNumber ? a.dataset.value - b.dataset.value : words.compare(a.textContent, b.textContent);
}

for (const button of document.querySelectorAll("th > button")) {
  button.addEventListener("click", () => {
    const heading = button.parentElement;
    const body = heading.closest("table").tBodies[0];
    const was = heading.getAttribute("aria-sort");
    const descends = was ? was === "ascending" : heading.classList.contains("n");
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descends ? "descending" : "ascending");
    const isEmpty = (cell) => cell.classList.contains("none");
    const cells = [...body.rows].map((row) => row.cells[heading.cellIndex]);
    cells.sort((a, b) => isEmpty(a) - isEmpty(b) || (descends ? -1 : 1) * compare(a, b));
    body.append(...cells.map((cell) => cell.parentElement));
  });
}
