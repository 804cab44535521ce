// A mission's story as a journal page, from the ledger's public events.
import type { GameEvent } from "../../table/events.ts";
import { eventText } from "../text/events.ts";
import { t } from "../text/index.ts";

/** A journal would run `[[…]]` as a roll and `@Name[…]` as a link, so an invisible joiner parts them. */
const asText = (text: string): string => foundry.utils.escapeHTML(text.replaceAll("[", "\u2060[\u2060"));

const section = (key: string, lines: string[], list = "ul"): string =>
  lines.length
    ? `<h2>${asText(t(`Recap.${key}`))}</h2><${list}>${lines.map((line) => `<li>${asText(line)}</li>`).join("")}</${list}>`
    : "";

const isRoutine = ({ type }: GameEvent): boolean =>
  ["points", "joined", "started", "actedFor", "gearUsed", "undone"].includes(type);

/** `steps` holds the events of each ledger entry, oldest first. */
export function recapHtml(steps: GameEvent[][]): string {
  const events = steps.flat();
  const of = (...types: GameEvent["type"][]) => events.filter(({ type }) => types.includes(type));
  const rolls = events.filter((event) => event.type === "roll");
  const team = events.flatMap((event) => {
    if (event.type !== "joined") return [];
    const own = rolls.filter((roll) => roll.who === event.who);
    return t(own.length ? "Recap.spy" : "Recap.noRolls", {
      name: event.who,
      rolls: own.length,
      won: own.filter((roll) => roll.success).length,
    });
  });
  const story = steps.map((step) =>
    step
      .filter((event) => !isRoutine(event))
      .map((event) =>
        event.type === "roll" && event.intent
          ? t("Recap.intent", { intent: event.intent, roll: eventText(event) })
          : eventText(event),
      )
      .join(" "),
  );
  return [
    ...of("succeeded", "failed").map((event) => `<p><strong>${asText(eventText(event))}</strong></p>`),
    section("team", team),
    section("gains", of("objectiveCompleted", "challengePassed", "acquired", "granted").map(eventText)),
    section("losses", of("died", "blown", "burned", "challengeFailed").map(eventText)),
    section(
      "shares",
      events.filter((event) => event.type === "points" && event.cause === "share").map(eventText),
    ),
    section("story", story.filter(Boolean), "ol"),
  ].join("");
}
