import { documentClass, isV14 } from "../elements.js";

const MODES = [
  { v13: "publicroll", v14: "public", name: "Public Roll", glyph: "globe", command: /^(pr|publicroll)$/ },
  { v13: "gmroll", v14: "gm", name: "Private GM Roll", glyph: "user-secret", command: /^gmr(oll)?$/ },
  {
    v13: "blindroll",
    v14: "blind",
    name: "Blind GM Roll",
    glyph: "eye-slash",
    command: /^b(r|(lind)?roll)$/,
  },
  { v13: "selfroll", v14: "self", name: "Self Roll", glyph: "user", command: /^(sr|selfroll)$/ },
];

/** The name of both the core setting and the option. */
export const modeKey = () => (isV14() ? "messageMode" : "rollMode");

export const rollModes = () => MODES.map((mode) => ({ ...mode, id: isV14() ? mode.v14 : mode.v13 }));

export function parseRollCommand(text) {
  const [, command, formula, flavor] = /^\/(\w+)\s+([^#]+?)\s*(?:#\s*(.*))?$/s.exec(text) ?? [];
  if (!command) return null;
  if (/^r(oll)?$/i.test(command)) return { formula, flavor };
  const mode = rollModes().find((each) => each.command.test(command.toLowerCase()));
  return mode ? { formula, flavor, mode: mode.id } : null;
}

export async function postRoll({ formula, flavor, mode = "roll" }) {
  const roll = await new (CONFIG.Dice.rolls[0] ?? Roll)(formula).evaluate();
  const speaker = documentClass("ChatMessage").getSpeaker();
  const chosen = mode === "roll" ? game.settings.get("core", modeKey()) : mode;
  return roll.toMessage({ speaker, ...(flavor && { flavor }) }, { [modeKey()]: chosen });
}

/** Carries out what was typed in the chat box. */
export async function processMessage(text) {
  const Message = documentClass("ChatMessage");
  const speaker = Message.getSpeaker();
  if (Hooks.call("chatMessage", ui.chat, text, { user: game.user.id, speaker }) === false) return undefined;
  const roll = parseRollCommand(text);
  if (roll) return postRoll(roll);
  const [, bracketed, word, content] = /^\/w(?:hisper)?\s+(?:\[([^\]]+)\]|(\S+))\s+(.+)$/is.exec(text) ?? [];
  if (content) {
    const names = (bracketed ?? word).split(",");
    const whisper = names.flatMap((name) => Message.getWhisperRecipients(name.trim())).map(({ id }) => id);
    if (!whisper.length) throw new Error("No user of that name exists to whisper to.");
    return Message.create({ content, whisper });
  }
  if (text.startsWith("/")) throw new Error(`${text.split(/\s/)[0]} is not a valid chat command.`);
  return Message.create({ content: text.replaceAll("\n", "<br>"), speaker });
}
