// The classes that admin's style sheets go by.

import { classWhenHas } from "../hall/has.js";

classWhenHas(".decide", '[value="mute"]:checked, [value="ban"]:checked', "has-length");
