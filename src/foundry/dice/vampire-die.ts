import { BonusDie } from "./bonus-die.ts";

/** `dv`: −1 on the two low faces, so that a minimised roll is the worst. Saved rolls hold its name. */
export class VampireDie extends BonusDie {
  static override DENOMINATION = "v";

  override get kind() {
    return "vampire" as const;
  }

  override score(face: number): number {
    return face <= 2 ? -1 : 0;
  }
}
