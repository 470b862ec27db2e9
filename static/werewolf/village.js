// Classes for what the table contains, in a room, on a display and in a replay.

import { classWhenHas } from "../hall/has.js";

classWhenHas(".village", '[data-scene="day"]', "by-day");
classWhenHas(".village", ".truth", "all-knowing");
classWhenHas(".village .seat", ".claimed", "has-claim");
classWhenHas(".village .seat", ".dead", "is-dead");
