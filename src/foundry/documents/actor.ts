import { defaultImage } from "../../table/blanks.ts";
import { isActorType, ownershipFor, tokenDefaults } from "./sources.ts";
import { isOurs } from "./store.ts";

export class SubterfugeActor extends foundry.documents.Actor {
  static override getDefaultArtwork(data: Actor.CreateData) {
    if (!isActorType(data?.type)) return super.getDefaultArtwork(data);
    const img = defaultImage(data.type);
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isActorType(this.type) || isOurs(options)) return;
    this.updateSource({
      prototypeToken: tokenDefaults(this.type),
      ownership: ownershipFor(this.type),
    } as object);
  }
}
