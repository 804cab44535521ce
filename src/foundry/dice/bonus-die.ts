// What Power and Vampire dice share: a plain d6, rolled by Foundry, on which two faces score.
type Result = foundry.dice.terms.DiceTerm.Result;

export const FACES = [1, 2, 3, 4, 5, 6];

export abstract class BonusDie extends foundry.dice.terms.Die {
  constructor(data: Partial<foundry.dice.terms.Die.TermData> = {}) {
    super({ ...data, faces: FACES.length });
  }

  abstract get kind(): "power" | "vampire";

  abstract score(face: number): number;

  /** Its own letter, not "d6", so that it has its own row in Foundry's dice configuration. */
  override get denomination(): string {
    return (this.constructor as typeof BonusDie).DENOMINATION;
  }

  override get total(): number | undefined {
    if (super.total === undefined) return undefined;
    return this.results.reduce((sum, { result, active }) => sum + (active ? this.score(result) : 0), 0);
  }

  override getResultLabel({ result }: Result): string {
    return ["−", "&nbsp;", "+"][this.score(result) + 1] ?? "";
  }

  /** Without Foundry's own classes, which would colour a 1 and a 6 though they may be blanks. */
  override getResultCSS({ active }: Result): string[] {
    return ["s3-face", `s3-face-${this.kind}`, ...(active === false ? ["discarded"] : [])];
  }
}
