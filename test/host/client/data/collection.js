/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection.`);
    return super.get(key);
  }

  getName(name, { strict = false } = {}) {
    const found = this.find((entry) => entry.name === name);
    if (strict && !found) throw new Error(`Nothing in the collection is named ${name}.`);
    return found;
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  some(test) {
    return this.contents.some(test);
  }

  map(change) {
    return this.contents.map(change);
  }

  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }

  forEach(visit) {
    for (const entry of this.values()) visit(entry);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
