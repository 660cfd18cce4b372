"use strict";

class WaitedTooLong extends Error {
  name = "WaitedTooLong";
}

class BadPlace extends Error {
  name = "BadPlace";
}

module.exports = { BadPlace, WaitedTooLong };
