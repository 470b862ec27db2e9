// The classes that the style sheets of a room, a display and a replay go by.

import { classWhenHas } from "../hall/has.js";

classWhenHas(":root", ".hushed", "has-hushed");
classWhenHas(".room", '[data-mode="waiting"]', "has-waiting");
classWhenHas(".room", "[data-folds]", "has-folds");
classWhenHas(".room", '#enlarge[aria-pressed="true"]', "has-more-chat");
classWhenHas(".room", '#marking[aria-pressed="true"]', "has-marking");
classWhenHas(".room", "#draft:focus", "has-draft-focus");
classWhenHas(".dock", ".hand", "has-hand");
classWhenHas(".talk", '.filters [value="chat"]:checked', "has-chat-only");
classWhenHas(".talk", '.filters [value="log"]:checked', "has-log-only");
// A log is long, so its lines are looked into only under a filter.
classWhenHas(".has-chat-only .line.event", "[data-remark]", "has-remark");
classWhenHas(".has-log-only .line.event", '[data-remark=""]', "has-mere-remark");
