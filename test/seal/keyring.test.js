import { describe, expect, it } from "vitest";
import { toBase64 } from "../../src/seal/base64.ts";
import { BUILT_IN_KEY, randomKey } from "../../src/seal/key.ts";
import { withCurrentKey } from "../../src/seal/key-change.ts";
import { DEFAULT_KEYRING, reachableKeys } from "../../src/seal/keyring.ts";
import { deriveKey, keyFor } from "../../src/seal/passphrase.ts";
import { seal } from "../../src/seal/seal.ts";

const [first, second, third, foreign] = Array.from({ length: 4 }, randomKey);
const change = (ring, held, key) => withCurrentKey(ring, reachableKeys(ring, [...held, key]), key);
const reach = (ring, held) =>
  [first, second, third, foreign].map(
    (key) => reachableKeys(ring, held).get(key.id)?.bytes.join() === key.bytes.join(),
  );

describe("the keyring", () => {
  const twice = change(change(DEFAULT_KEYRING, [], first), [first], second);

  it("gives earlier keys to the current one, and nothing to an earlier key or to none", () => {
    expect(reach(twice, [second])).toEqual([true, true, false, false]);
    expect(reach(twice, [first])).toEqual([true, false, false, false]);
    expect(reach(twice, [])).toEqual([false, false, false, false]);
    for (const { bytes } of [first, second])
      expect(JSON.stringify(twice)).not.toContain(toBase64(bytes.subarray(0, 6)));
  });

  it("keeps what a forgotten key wrapped, in case it is remembered", () => {
    const replaced = change(twice, [], third);
    expect(reach(replaced, [third])).toEqual([false, false, true, false]);
    expect(reach(replaced, [third, second])).toEqual([true, true, true, false]);
  });

  it("opens its own keys to all when the passphrase is removed, but never another world's", () => {
    expect(reach(change(twice, [second, foreign], BUILT_IN_KEY), [])).toEqual([true, true, false, false]);
  });
});

describe("a passphrase", () => {
  it("opens a seal with nothing but the seal, however its accents were typed", async () => {
    const key = await deriveKey("caf\u00e9 noir at dawn");
    expect(await keyFor("cafe\u0301 noir at dawn ", [seal(1, key)])).toEqual(key);
    expect(await keyFor("cafe noir at dawn", [seal(1, key)])).toBeNull();
  });

  it("gives another key in each world", async () => {
    expect((await deriveKey("same words")).bytes).not.toEqual((await deriveKey("same words")).bytes);
  });
});
