"use strict";

const { Front } = require("/shared/workspace/src/front.js");
const { playDay } = require("./day");

exports.play = (arrivals, fates) => playDay(Front, arrivals, fates);
