import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BUILT_IN_KEY, randomKey } from "../../src/seal/key.ts";
import { mapSeals, sealsIn } from "../../src/seal/map-seals.ts";
import { reseal, sealForPack } from "../../src/seal/repeatable.ts";
import { isSeal, keyIdOf, open, seal } from "../../src/seal/seal.ts";

const keysOf = (...keys) => new Map(keys.map((key) => [key.id, key]));

describe("a seal", () => {
  it("opens to its value, and is as long as any other", () => {
    const key = randomKey();
    const holds = (value) => {
      const sealed = seal(value, key);
      expect([open(sealed, key), sealed.length, keyIdOf(sealed)]).toEqual([value, 78, key.id]);
    };
    fc.assert(fc.property(fc.integer({ min: -32767, max: 32767 }), holds), { seed: 1 });
  });

  it("never repeats", () => {
    expect(new Set(Array.from({ length: 500 }, () => seal(1))).size).toBe(500);
  });

  it("does not open with another key, even one of the same name", () => {
    const key = randomKey();
    expect(open(seal(2, key))).toBeNull();
    expect(open(seal(2, key), { ...randomKey(), id: key.id })).toBeNull();
  });

  it("does not open with any one letter changed", () => {
    const sealed = seal(2);
    const altered = [...sealed].map(
      (letter, at) => sealed.slice(0, at) + (letter === "A" ? "B" : "A") + sealed.slice(at + 1),
    );
    expect(altered.filter((text) => open(text) !== null)).toEqual([]);
  });

  it.each(["", "3", "s3v1..", "constructor"])("is not %j", (text) => {
    expect([isSeal(text), open(text), keyIdOf(text)]).toEqual([false, null, null]);
  });

  it.each([1.5, NaN, 40_000])("refuses to hold %d", (value) => {
    expect(() => seal(value)).toThrow(/whole number/);
  });

  it("is reproducible for a pack, with a nonce of its own for each label and value", () => {
    expect(sealForPack(-2, "a")).toBe(sealForPack(-2, "a"));
    expect(open(sealForPack(-2, "a"))).toBe(-2);
    const nonces = [sealForPack(0, "a"), sealForPack(1, "a"), sealForPack(0, "b")].map((text) =>
      text.slice(22, 54),
    );
    expect(new Set(nonces).size).toBe(3);
  });
});

describe("resealing", () => {
  const key = randomKey();
  const keys = keysOf(BUILT_IN_KEY, key);

  it("keeps the value, keeps equal seals equal and others apart, and is done once", () => {
    const [first, second] = [seal(3), seal(3)];
    const resealed = reseal(first, keys, key);
    expect(open(resealed, key)).toBe(3);
    expect(reseal(first, keys, key)).toBe(resealed);
    expect(reseal(second, keys, key)).not.toBe(resealed);
    expect(reseal(resealed, keys, key)).toBe(resealed);
  });

  it("leaves what it cannot open", () => {
    const foreign = seal(1, randomKey());
    expect(reseal(foreign, keys, key)).toBe(foreign);
  });

  it("reaches seals at any depth and shares the rest", () => {
    const data = { plain: { list: [1, null, "x"] }, stages: [{ rank: seal(1) }, { rank: seal(2) }] };
    const next = mapSeals(data, (sealed) => reseal(sealed, keys, key));
    expect(sealsIn(next).map((sealed) => open(sealed, key))).toEqual([1, 2]);
    expect(next.plain).toBe(data.plain);
    expect(next.stages).toBeInstanceOf(Array);
    expect(mapSeals(next, (sealed) => reseal(sealed, keys, key))).toBe(next);
  });
});
