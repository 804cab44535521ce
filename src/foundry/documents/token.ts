import { STARTING_COVER } from "../../rules/points.ts";

type BarArguments = Parameters<TokenDocument["getBarAttribute"]>;

export class SubterfugeToken extends foundry.documents.TokenDocument {
  /** Cover has no maximum, and Foundry draws no bar without one: the bar is full at a new spy's Cover. */
  override getBarAttribute(
    ...[barName, options]: BarArguments
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(barName, options);
    if (bar?.attribute !== "cover") return bar;
    const { value } = bar;
    return {
      type: "bar",
      attribute: "cover",
      value,
      max: Math.max(STARTING_COVER, value),
      editable: game.user.isGM,
    };
  }
}
