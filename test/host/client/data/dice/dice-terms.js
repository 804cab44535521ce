import { RollTerm } from "./terms.js";

const MAX_DICE = 999;
const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static MODIFIERS = {};
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];

  constructor({ number = 1, faces = 6, method, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, method, modifiers, results, _evaluated: results.length > 0 });
  }

  get denomination() {
    return this.constructor.DENOMINATION;
  }

  get expression() {
    const { DENOMINATION } = this.constructor;
    return `${this.number}d${DENOMINATION === "d" ? this.faces : DENOMINATION}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    if (!this._evaluated) return undefined;
    return this.results.reduce(
      (sum, { active, count, result }) => (active ? sum + (count ?? result) : sum),
      0,
    );
  }

  static compareResult(result, comparison, target) {
    return COMPARISONS[comparison](result, target);
  }

  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  _extremes() {
    return [1, this.faces];
  }

  _addResult({ minimize, maximize, entered } = {}) {
    const [lowest, highest] = this._extremes();
    const forced = minimize ? lowest : maximize ? highest : entered?.get(this)?.shift();
    this.results.push({ result: forced ?? this.randomFace(), active: true });
    return this.results.at(-1);
  }

  async roll(options) {
    return this._addResult(options);
  }

  _evaluate(options) {
    if (this.number > MAX_DICE) throw new Error(`A term may not roll more than ${MAX_DICE} dice.`);
    if (!options.sync) return this._evaluateAsync(options);
    while (this.results.length < this.number) this._addResult(options);
    return this;
  }

  async _evaluateAsync(options) {
    for (let count = this.results.length; count < this.number; count++) await this.roll(options);
    for (const modifier of this.modifiers) {
      const handler = this.constructor.MODIFIERS[modifier.match(/^[a-z]+/i)[0].toLowerCase()];
      if (!handler) throw new Error(`The test host does not offer the dice modifier "${modifier}".`);
      await (this[handler] ?? handler).call(this, modifier);
    }
    return this;
  }

  getResultLabel({ result }) {
    return String(result);
  }

  getResultCSS({ result, success, discarded }) {
    const plain = success === undefined;
    return [
      this.constructor.name.toLowerCase(),
      `d${this.faces}`,
      success ? "success" : null,
      discarded ? "discarded" : null,
      plain && result === 1 ? "min" : null,
      plain && result === this.faces ? "max" : null,
    ];
  }

  getTooltipData() {
    const { expression: formula, total, faces, flavor } = this;
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).filter(Boolean).join(" "),
    }));
    return { formula, total, faces, flavor, rolls };
  }
}

function discard(term, modifier, keeping) {
  const [, side, count] = modifier.toLowerCase().match(/^[kd]([hl])?(\d*)/);
  const highestFirst = side ? side === "h" : keeping;
  const active = term.results.filter((result) => result.active);
  active.sort((a, b) => (highestFirst ? b.result - a.result : a.result - b.result));
  const named = Number(count || 1);
  for (const result of keeping ? active.slice(named) : active.slice(0, named)) {
    Object.assign(result, { active: false, discarded: true });
  }
}

const KEEP_AND_DROP = { k: "keep", kh: "keep", kl: "keep", d: "drop", dh: "drop", dl: "drop" };

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static MODIFIERS = { ...KEEP_AND_DROP, cs: "countSuccess" };

  get denomination() {
    return `d${this.faces}`;
  }

  keep(modifier) {
    discard(this, modifier, true);
  }

  drop(modifier) {
    discard(this, modifier, false);
  }

  countSuccess(modifier) {
    const [, comparison = "=", target = this.faces] = modifier.match(/^cs([<>=]+)?(\d+)?/i);
    for (const result of this.results) {
      result.success = DiceTerm.compareResult(result.result, comparison, Number(target));
      result.count = Number(result.success);
    }
  }
}

export class FateDie extends DiceTerm {
  static DENOMINATION = "f";
  static MODIFIERS = {
    ...Object.fromEntries(Object.entries(KEEP_AND_DROP).map(([key, name]) => [key, Die.prototype[name]])),
  };

  constructor(data = {}) {
    super({ ...data, faces: 3 });
  }

  _extremes() {
    return [-1, 1];
  }

  mapRandomFace(uniform) {
    return Math.floor(uniform * this.faces) - 1;
  }

  getResultLabel({ result }) {
    return { "-1": "-", 0: "&nbsp;", 1: "+" }[result];
  }
}
