import { button } from "./fixtures/case-file.js";
import { expect, test } from "./fixtures/index.js";
import { panel } from "./fixtures/play.js";

/** The top-level rules of the built style sheet, as the browser reads them. */
async function builtRules() {
  const sheet = new CSSStyleSheet();
  await sheet.replace(
    await (await fetch(foundry.utils.getRoute("systems/subterfuge/subterfuge.css"))).text(),
  );
  const flatten = (rule) => (rule instanceof CSSConditionRule ? [...rule.cssRules].flatMap(flatten) : [rule]);
  return [...sheet.cssRules]
    .flatMap(flatten)
    .map((rule) => ({ kind: rule.constructor.name, name: rule.selectorText ?? rule.name ?? "" }));
}

const OURS = /\.(subterfuge|s3-[\w-]+)\b\S*($| [^+~])/;

/** Each selector in the list names one of our classes, and does not step from there to a sibling. */
function isScoped(list) {
  // From the inside out, an :is() of ours counts as ours, and any other bracket as nothing.
  const simpler = list.replace(/(:is)?\(([^()]*)\)|\[[^\]]*\]/, (_, is, inner) =>
    is && isScoped(inner) ? ".subterfuge" : "",
  );
  return simpler === list
    ? list.split(",").every((selector) => OURS.test(selector.trim()))
    : isScoped(simpler);
}

function isOurs({ kind, name }) {
  if (kind === "CSSStyleRule") return isScoped(name);
  return kind === "CSSFontFaceRule" || name.startsWith("s3-");
}

test.skip(({ profile }) => profile !== "v14", "The style sheet is the same on each profile.");

test("our styles touch only our own elements, and move nothing for those who ask", async ({ gm }) => {
  expect(["button", ".subterfuge p, a", ".subterfuge + p", "p:not(.subterfuge)"].filter(isScoped)).toEqual(
    [],
  );
  const rules = await gm.evaluate(builtRules);
  expect(rules.length).toBeGreaterThan(100);
  expect(rules.filter((rule) => !isOurs(rule))).toEqual([]);

  await button(panel(gm), "Desk").click();
  await expect(gm.locator("#s3-desk")).toBeVisible();
  const moving = () =>
    gm
      .locator(".subterfuge, .subterfuge *")
      .evaluateAll(
        (elements) =>
          elements
            .map((element) => getComputedStyle(element))
            .filter((style) => parseFloat(style.transitionDuration) > 0 || style.animationName !== "none")
            .length,
      );
  expect(await moving()).toBeGreaterThan(0);
  await gm.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
