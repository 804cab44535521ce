import Handlebars from "handlebars";
import { readFileSync } from "node:fs";

/** The preview's front page, from `{mission, seats}`. */
export const seatsPage = Handlebars.compile(readFileSync(new URL("seats-page.hbs", import.meta.url), "utf8"));
