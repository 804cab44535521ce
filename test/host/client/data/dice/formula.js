import { NumericTerm, OperatorTerm, ParentheticalTerm } from "./terms.js";

// A die's kind is one letter or a number, so "2dpow" is die "p" with the modifier "ow".
const DICE = /^(\d*)d(\d+|[a-z])([^\s(){}[\]+\-*/]*)/i;
const NUMBER = /^\d+(\.\d+)?/;

function diceTerm([, count, kind, modifiers]) {
  const numbered = /^\d/.test(kind);
  const Term = CONFIG.Dice.terms[numbered ? "d" : kind.toLowerCase()];
  if (!Term) throw new Error(`No die is registered for the denomination "${kind}".`);
  const data = { number: Number(count || 1), modifiers: modifiers.match(/[a-z]+[^a-z]*/gi) ?? [] };
  return new Term(numbered ? { ...data, faces: Number(kind) } : data);
}

function closingIndex(text) {
  let depth = 0;
  return text.split("").findIndex((character) => (depth += { "(": 1, ")": -1 }[character] ?? 0) === 0);
}

/** The term at the start of `text`, and its length. */
function nextTerm(text) {
  if ("+-*/".includes(text[0])) return [new OperatorTerm({ operator: text[0] }), 1];
  const end = text[0] === "(" ? closingIndex(text) : -1;
  if (end > 0) return [new ParentheticalTerm({ term: text.slice(1, end) }), end + 1];
  const dice = text.match(DICE);
  if (dice) return [diceTerm(dice), dice[0].length];
  const number = text.match(NUMBER);
  if (number) return [new NumericTerm({ number: number[0] }), number[0].length];
  throw new Error(`The formula cannot be read from "${text}".`);
}

export function parseFormula(formula) {
  const terms = [];
  let rest = formula.trim();
  while (rest) {
    const [term, length] = nextTerm(rest);
    const [label = "", flavor] = rest.slice(length).match(/^\[([^\]]*)\]/) ?? [];
    if (flavor) term.options.flavor = flavor;
    terms.push(term);
    rest = rest.slice(length + label.length).trim();
  }
  if (terms.length) totalOf(terms, () => 1);
  return terms;
}

/** The arithmetic of a list of terms. Throws if operators and values do not alternate. */
export function totalOf(terms, valueOf = (term) => term.total) {
  let at = 0;
  const take = (...operators) => (operators.includes(terms[at]?.operator) ? terms[at++].operator : null);
  const malformed = () =>
    new Error(`"${terms.map((term) => term.formula).join("")}" is not a valid formula.`);
  function factor() {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    if (!terms[at] || terms[at].operator) throw malformed();
    return valueOf(terms[at++]);
  }
  function product() {
    let value = factor();
    for (let operator; (operator = take("*", "/"));)
      value = operator === "*" ? value * factor() : value / factor();
    return value;
  }
  let sum = 0 + product();
  for (let operator; (operator = take("+", "-"));) sum += operator === "+" ? product() : -product();
  if (at < terms.length) throw malformed();
  return sum;
}
