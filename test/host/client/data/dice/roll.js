import { applyMode, requestedMode } from "../documents/chat-message.js";
import { getProperty } from "../objects.js";
import { generation } from "../strict.js";
import { DiceTerm } from "./dice-terms.js";
import { parseFormula, totalOf } from "./formula.js";
import { askForDice } from "./hand-entry.js";
import { OperatorTerm, RollTerm } from "./terms.js";

export class Roll {
  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
    this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula, data = {}) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (whole, path) =>
      String(getProperty(data, path) ?? missing ?? whole),
    );
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  static validate(formula) {
    try {
      return this.parse(formula).length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options = {}) {
    if (!terms.every((term) => term instanceof RollTerm)) throw new Error("Each term must be a RollTerm.");
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = values.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < values.length) {
      throw new Error("Roll.fromTerms takes terms that are all evaluated, or none evaluated.");
    }
    const roll = Object.assign(new this("", {}, options), { terms });
    roll.resetFormula();
    return evaluated ? roll._finish() : roll;
  }

  /** Whether core keeps a saved total or adds it up again is unconfirmed, so each profile does one. */
  static fromData(data) {
    const Kind = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? this.name));
    if (!Kind) throw new Error(`No class in CONFIG.Dice.rolls is named ${data.class}.`);
    const roll = new Kind(data.formula, {}, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    if (data.evaluated === false) return roll;
    return generation() === 14
      ? roll._finish()
      : Object.assign(roll, { _evaluated: true, _total: data.total });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get dice() {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? [term] : (term.dice ?? [])));
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get total() {
    return this._total;
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  _begin() {
    if (this._evaluated) throw new Error("The Roll has already been evaluated.");
    this._evaluated = true;
    return this.terms.filter((term) => !term._evaluated);
  }

  _evaluateTotal() {
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The roll ${this.formula} does not have a numeric total.`);
    return total;
  }

  _finish() {
    return Object.assign(this, { _evaluated: true, _total: this._evaluateTotal() });
  }

  async evaluate({ minimize = false, maximize = false, allowInteractive = true } = {}) {
    const terms = this._begin();
    const entered = allowInteractive && !minimize && !maximize ? await askForDice(this.dice) : undefined;
    for (const term of terms) await term.evaluate({ minimize, maximize, entered });
    return this._finish();
  }

  evaluateSync({ minimize = false, maximize = false } = {}) {
    if (!this.isDeterministic && !minimize && !maximize)
      throw new Error("Dice cannot be rolled synchronously.");
    for (const term of this._begin()) term.evaluate({ minimize, maximize, sync: true });
    return this._finish();
  }

  roll(options) {
    return this.evaluate(options);
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  /** Without a mode, this takes the one that the user has selected in the chat. */
  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    const mode = requestedMode(options);
    if (!this._evaluated) await this.evaluate({ allowInteractive: mode !== "blind" });
    const defaults = { author: game.userId, content: String(this.total), sound: CONFIG.sounds.dice };
    const data = applyMode({ ...defaults, ...messageData, rolls: [this] }, mode);
    const Message = CONFIG.ChatMessage.documentClass;
    return create ? Message.create(data) : new Message(data).toObject();
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
