import { expect, test } from "./fixtures/index.js";
import { axeViolations, setTheme } from "./fixtures/interface.js";
import { openStage, walk } from "./fixtures/tour/index.js";
import { layoutFaults, markupFaults, overlaps, textsIn } from "./fixtures/tour/inspect.js";
import { MARKUP, servePseudoLocale, typed } from "./fixtures/tour/pseudo-locale.js";

/** What Foundry or the browser words, and the letters that match a Challenge to its fences. */
const NOT_WORDED = ".window-header button, .controls-dropdown, .s3-when, .s3-fence";

/** Foundry's title bar, and the opening lines of a briefing that the next window gives whole. */
const MAY_BE_CUT = ".window-title, .s3-welcome-teaser";

/** Stamps, and what is pinned to the cork, lie over other things on purpose. */
const MAY_OVERLAP = ".s3-stamp, .s3-cork";

const hardCoded = async (root, { quotes }) =>
  (await root.evaluate(textsIn, { foreign: NOT_WORDED, quotes }))
    .filter(({ text, quoted }) => !quoted && /[a-z]/i.test(text.replaceAll(MARKUP, "")))
    .map(({ where, text }) => `hard-coded in ${where}: ${text.slice(0, 80)}`);

async function inaccessible(page, { at, scan }) {
  const violations = [];
  for (const theme of scan ? ["light", "dark"] : []) {
    await setTheme(page, theme);
    violations.push(...(await axeViolations(page, at)).map((violation) => `${theme}: ${violation}`));
  }
  return violations;
}

test.skip(({ profile }) => profile !== "v14", "The screens are the same on each profile.");

test(
  "every screen is translated, fits longer text, keeps markup as text and passes axe",
  { tag: "@faults" },
  async ({ host, seat }) => {
    test.setTimeout(600_000);
    const stage = await openStage(host, (name) => seat(name, { beforeLoad: servePseudoLocale }), {
      dress: typed,
    });
    const faults = [];
    await walk(stage, async ({ name, screen, page, root }) => {
      const found = [
        ...(await hardCoded(root, screen)),
        ...(await root.evaluate(layoutFaults, MAY_BE_CUT)),
        ...(await root.evaluate(overlaps, MAY_OVERLAP)),
        ...(await page.evaluate(markupFaults, MARKUP)),
        ...(await inaccessible(page, screen)),
      ];
      faults.push(...new Set(found.map((fault) => `${name}: ${fault}`)));
    });
    expect(faults).toEqual([]);
  },
);

test("the checks notice what they are for", async ({ page }) => {
  await page.setContent(`<main style="width: 200px">
    <p class="cut" style="overflow: hidden; white-space: nowrap">${"é ".repeat(60)}</p>
    <p class="wide">${"é".repeat(60)}</p>
    <p style="position: relative">ééé<b style="position: absolute; left: 0">ááá</b></p>
    <p class="bare" aria-label="Close">${MARKUP}</p>
  </main>`);
  const root = page.locator("main");
  expect(await hardCoded(root, {})).toEqual(["hard-coded in bare: Close"]);
  expect(await root.evaluate(layoutFaults, MAY_BE_CUT)).toEqual([
    "cut is cut off by cut",
    "wide spills out of wide",
  ]);
  expect(await root.evaluate(overlaps, MAY_OVERLAP)).toEqual(['"ááá" lies over "ééé"']);
  expect(await page.evaluate(markupFaults, MARKUP)).toHaveLength(1);
});
