import { generation } from "../strict.js";

/** v13 is set die by die. v14 also has one default for all dice. */
function methodFor({ denomination }) {
  const chosen = game.settings.get("core", "diceConfiguration");
  const { dice, defaultMethod } = CONFIG.Dice.fulfillment;
  const own = denomination in dice ? chosen[denomination] : undefined;
  return own || (generation() === 14 && chosen.default) || defaultMethod;
}

function inputsFor(term, form) {
  return Array.from({ length: term.number }, (_, index) => {
    const label = document.createElement("label");
    const input = Object.assign(document.createElement("input"), { type: "number" });
    input.dataset.denomination = term.denomination;
    label.append(`${term.expression}, die ${index + 1} `, input);
    form.append(label);
    return input;
  });
}

/** Asks for the dice that this user rolls by hand. What is typed is not checked, and a blank is rolled. */
export async function askForDice(dice) {
  const manual = dice.filter((term) => !term._evaluated && methodFor(term) === "manual");
  if (!manual.length) return undefined;
  const dialog = Object.assign(document.createElement("dialog"), { className: "roll-resolver" });
  const form = Object.assign(document.createElement("form"), { method: "dialog" });
  const inputs = manual.map((term) => [term, inputsFor(term, form)]);
  form.append(Object.assign(document.createElement("button"), { textContent: "Submit rolls" }));
  dialog.ariaLabel = "Enter your dice";
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  for (const term of manual) term.method = "manual";
  const typed = ({ value }) => (value === "" ? undefined : Number(value));
  return new Map(inputs.map(([term, fields]) => [term, fields.map(typed)]));
}
