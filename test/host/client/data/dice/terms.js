export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];

  constructor({ options = {} } = {}) {
    this.options = options;
    this._evaluated = false;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  evaluate(options = {}) {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  _evaluate() {
    return this;
  }

  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((name) => [name, this[name]]);
    const { options, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, evaluated, ...Object.fromEntries(own) };
  }

  /** A saved term is found again by the name of its class. */
  static fromData(data) {
    const { termTypes, terms } = CONFIG.Dice;
    const Term = termTypes[data.class] ?? Object.values(terms).find(({ name }) => name === data.class);
    if (!Term) throw new Error(`No registered roll term has the class name ${data.class}.`);
    return Object.assign(new Term(structuredClone(data)), { _evaluated: data.evaluated ?? true });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor({ operator, options } = {}) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor({ term, roll, options } = {}) {
    super({ options });
    const { Roll } = foundry.dice;
    this.term = term;
    this.roll = roll ? Roll.fromData(roll.toJSON?.() ?? roll) : new Roll(term);
  }

  get expression() {
    return `(${this.term})`;
  }

  get dice() {
    return this.roll.dice;
  }

  get total() {
    return this.roll.total;
  }

  get isDeterministic() {
    return this.roll.isDeterministic;
  }

  _evaluate(options) {
    if (!options.sync) return this.roll.evaluate({ ...options, allowInteractive: false }).then(() => this);
    this.roll.evaluateSync(options);
    return this;
  }

  toJSON() {
    return { ...super.toJSON(), roll: this.roll.toJSON() };
  }
}
