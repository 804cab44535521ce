import { Document } from "../document.js";
import { Hooks } from "../hooks.js";
import { deprecated, generation } from "../strict.js";

export const ROLL_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
export const MESSAGE_MODES = [...Object.values(ROLL_MODES), "ic"];

function restrict(data, mode) {
  if (!MESSAGE_MODES.includes(mode)) throw new Error(`That is not a chat mode of v${generation()}.`);
  const gms = () => game.users.filter((user) => user.isGM).map((user) => user.id);
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (!data.whisper?.length) data.whisper = gms();
  data.blind = mode === "blind";
  return data;
}

/** The mode that an operation's options ask for, in v14's words, under this generation's option name. */
export function requestedMode({ rollMode, messageMode }) {
  if (generation() === 13 && messageMode) console.error("v13 ignores the messageMode option. Use rollMode.");
  if (generation() === 14 && rollMode) deprecated("The rollMode option", "messageMode");
  if (generation() === 14 && messageMode) return messageMode;
  if (rollMode === "roll") return chosenMode();
  return rollMode && (ROLL_MODES[rollMode] ?? `unknown ${rollMode}`);
}

/** The mode that the user has selected under the chat log. */
export const chosenMode = () =>
  generation() === 14
    ? game.settings.get("core", "messageMode")
    : ROLL_MODES[game.settings.get("core", "rollMode")];

export const applyMode = (data, mode) => restrict(data, mode ?? chosenMode());

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static applyRollMode(data, rollMode) {
    return applyMode(data, requestedMode({ rollMode }));
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted),
    );
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    const controlled = actor ? undefined : globalThis.canvas?.tokens?.controlled?.[0];
    const given = token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0] ?? controlled;
    const piece = given?.document ?? given;
    const speaker = actor ?? piece?.actor ?? game.user.character;
    return {
      scene: (piece?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      actor: speaker?.id ?? null,
      token: piece?.id ?? null,
      alias: alias ?? piece?.name ?? speaker?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker) {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A private roll is still shown to everyone, with its content hidden. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.whisper.length) return true;
    return this.whisper.includes(game.userId) || (this.isAuthor && !(this.isRoll && this.blind));
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.flatMap((json) => {
      try {
        return [foundry.dice.Roll.fromJSON(json)];
      } catch (error) {
        Hooks.onError(`a roll of ${this.uuid}`, error);
        return [];
      }
    });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = requestedMode(options);
    // v13 applies a mode to rolls alone.
    if (mode && (this.isRoll || generation() === 14))
      this.updateSource(restrict({ whisper: this.whisper }, mode));
  }

  static _problems(source, path) {
    const problems = super._problems(source, path);
    if (problems.length || source.rolls.every((json) => JSON.parse(json).evaluated)) return problems;
    return ["rolls: each roll in a message must be evaluated"];
  }
}
