// Records as Foundry stores them, and back. No Foundry global is used, so the pack build can import this.
import {
  BAG_TYPES,
  type BagName,
  type Challenge,
  type Character,
  type Contact,
  type Gear,
  type Id,
  type Mission,
  type Objective,
  type Secret,
  type Skill,
} from "../../table/records.ts";

/** The format of the stored data. Raise it with each migration. */
export const SCHEMA_VERSION = 2;

export const OWNERSHIP = { none: 0, observer: 2, owner: 3 } as const;

export interface ActorRecords {
  character: Character;
  contact: Contact;
  mission: Mission;
}
export interface ItemRecords {
  skill: Skill;
  secret: Secret;
  gear: Gear;
  objective: Objective;
  challenge: Challenge;
}
export type ActorType = keyof ActorRecords;
export type ItemType = keyof ItemRecords;

/** The bags of each type of Actor. An Item of any other type is ignored there. */
export const ACTOR_BAGS: Record<ActorType, readonly BagName[]> = {
  character: ["skills", "secrets", "gear", "objectives"],
  contact: ["skills", "secrets"],
  mission: ["objectives", "challenges", "secrets", "gear"],
};

export const isActorType = (type: string): type is ActorType => Object.hasOwn(ACTOR_BAGS, type);
export const isItemType = (type: string): type is ItemType => Object.values<string>(BAG_TYPES).includes(type);

interface Source<Type> {
  _id: Id;
  type: Type;
  name: string;
  img: string;
  system: Record<string, unknown>;
}

export interface ItemSource extends Source<ItemType> {
  sort: number;
  flags: Record<string, unknown>;
}

export interface ActorSource extends Source<ActorType> {
  items: ItemSource[];
  ownership: Record<string, number>;
  prototypeToken: Record<string, unknown>;
}

const FRIENDLY = 1;
const NEUTRAL = 0;
const SHOWN_ON_HOVER = 30;

/** Each Actor is one person, whichever scene shows it, so its map tokens are linked. */
export const tokenDefaults = (type: ActorType) => ({
  actorLink: true,
  disposition: type === "character" ? FRIENDLY : NEUTRAL,
  displayName: SHOWN_ON_HOVER,
  displayBars: type === "character" ? SHOWN_ON_HOVER : 0,
  bar1: { attribute: type === "character" ? "cover" : null },
});

/** Spies are open to the whole table. Contacts and missions reach players only through our own windows. */
export const ownershipFor = (type: ActorType, owners: readonly Id[] = []): Record<string, number> => ({
  default: type === "character" ? OWNERSHIP.observer : OWNERSHIP.none,
  ...Object.fromEntries(owners.map((user) => [user, OWNERSHIP.owner])),
});

/** Creation data for an Item. It shares nothing with the record, since Foundry alters what it is given. */
export function itemSource<T extends ItemType>(type: T, record: ItemRecords[T]): ItemSource {
  const { id, name, img, sort, flags, ...system } = structuredClone<ItemRecords[ItemType]>(record);
  return { _id: id, type, name, img, sort, flags, system: { schemaVersion: SCHEMA_VERSION, ...system } };
}

/** Creation data for an Actor with its Items. */
export function actorSource<T extends ActorType>(type: T, record: ActorRecords[T]): ActorSource {
  const whole: ActorRecords[ActorType] & { owners?: Id[] } = record;
  const { id, name, img, owners, ...fields } = whole;
  const bags: Partial<Record<BagName, Record<Id, ItemRecords[ItemType]>>> = fields;
  const system = Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in BAG_TYPES)));
  return {
    _id: id,
    type,
    name,
    img,
    system: { schemaVersion: SCHEMA_VERSION, ...structuredClone(system) },
    items: ACTOR_BAGS[type].flatMap((bag) =>
      Object.values(bags[bag] ?? {}).map((item) => itemSource(BAG_TYPES[bag], item)),
    ),
    ownership: ownershipFor(type, owners),
    prototypeToken: { name, texture: { src: img }, ...tokenDefaults(type) },
  };
}

// The data models hold exactly the records' fields, which the two casts below rest on.

export function itemRecord(source: ItemSource): ItemRecords[ItemType] {
  const { _id: id, name, img, sort, flags } = source;
  const { schemaVersion, ...fields } = source.system;
  return { id, name, img, sort, flags, ...fields } as ItemRecords[ItemType];
}

export function actorRecord(source: ActorSource, owners: Id[] = []): ActorRecords[ActorType] {
  const { _id: id, type, name, img, items } = source;
  const { schemaVersion, ...fields } = source.system;
  for (const bag of ACTOR_BAGS[type])
    fields[bag] = Object.fromEntries(
      items.filter((item) => item.type === BAG_TYPES[bag]).map((item) => [item._id, itemRecord(item)]),
    );
  if (type === "character") fields.owners = owners;
  return { id, name, img, ...fields } as ActorRecords[ActorType];
}

const CORE_FIELDS = new Set(["name", "img", "sort", "flags"]);

/** Where a record's field is stored in its document. */
export const storedPath = (field: string): string =>
  field.startsWith("system.") || CORE_FIELDS.has(field.split(".")[0] ?? "") ? field : `system.${field}`;
