import { defaultImage } from "../../table/blanks.ts";
import { underCurrentKey } from "../seals/vault.ts";
import { withSeals } from "./blank-seals.ts";
import { sourceOfItem } from "./records.ts";
import { isItemType } from "./sources.ts";
import { isOurs } from "./store.ts";

export class SubterfugeItem extends foundry.documents.Item {
  static override getDefaultArtwork(data: Item.CreateData) {
    return isItemType(data?.type) ? { img: defaultImage(data.type) } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isItemType(this.type) || isOurs(options)) return;
    this.updateSource({ system: underCurrentKey(withSeals(sourceOfItem(this))).system });
  }
}
