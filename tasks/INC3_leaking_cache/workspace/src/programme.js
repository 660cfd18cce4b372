"use strict";

/** The pages of a piece in playing order. Each repeat {from, to} is played twice. */
function playingOrder({ pages, repeats = [] }) {
  const order = [];
  for (let page = 1; page <= pages; page++) {
    order.push(page);
    const repeat = repeats.find(({ to }) => to === page);
    if (!repeat) continue;
    for (let again = repeat.from; again <= repeat.to; again++) order.push(again);
  }
  return order;
}

/** Every page that one player will see in a concert. Pieces without their part are tacet. */
function pagesFor(programme, part) {
  return programme
    .filter((piece) => part in piece.parts)
    .flatMap(({ score, parts }) => playingOrder(parts[part]).map((page) => ({ score, part, page })));
}

module.exports = { pagesFor, playingOrder };
