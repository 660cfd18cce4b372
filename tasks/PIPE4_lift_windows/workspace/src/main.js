const readline = require("node:readline");
const lifts = require("../lifts.json");
const { Board } = require("./board");
const { Hill } = require("./hill");
const { parse } = require("./wire");

const board = new Board(lifts);
const hill = new Hill(lifts, (result) => {
  board.update(result);
  console.log(board.lines().join(" | "));
});

readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    try {
      hill.push(parse(line));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      console.error(error.message);
    }
  })
  .on("close", () => hill.close());
