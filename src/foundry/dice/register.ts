import { registerDiceSoNice } from "./dice-so-nice.ts";
import { PowerDie } from "./power-die.ts";
import { VampireDie } from "./vampire-die.ts";

export function registerDice(): void {
  Object.assign(CONFIG.Dice.terms, { p: PowerDie, v: VampireDie });
  Object.assign(CONFIG.Dice.termTypes, { PowerDie, VampireDie });
  Object.assign(CONFIG.Dice.fulfillment.dice, {
    p: { label: "dp", icon: '<i class="fa-solid fa-square-plus"></i>' },
    v: { label: "dv", icon: '<i class="fa-solid fa-square-minus"></i>' },
  });
  registerDiceSoNice();
}
