// A mission's scenes. v14 keeps a scene's background in its first level, and v13 on the scene itself.
import type { ScenePlan } from "../../prep/file/prepared.ts";
import type { Id } from "../../table/records.ts";

interface Backed {
  background?: { src: string | null };
}

interface SceneSource extends Backed {
  _id: Id;
  name: string;
  width: number;
  height: number;
  grid: { size: number };
  levels?: Backed[];
  flags: { subterfuge?: { mission?: Id } };
  tokens: { _id: Id; actorId: Id | null; x: number; y: number }[];
}

const DEFAULT_LEVEL = "defaultLevel0000";

export function forThisFoundry<Source extends Backed & { name: string }>(scene: Source): Source {
  if (game.release.generation < 14) return scene;
  return {
    ...scene,
    levels: [{ _id: DEFAULT_LEVEL, name: scene.name, background: { ...scene.background } }],
  };
}

/** The scenes that came with a mission, as they are now. */
export const scenesOf = (mission: Id): ScenePlan[] =>
  game.scenes.contents
    // The typings know only v13's scenes.
    .map((scene) => scene.toObject() as unknown as SceneSource)
    .filter(({ flags }) => flags.subterfuge?.mission === mission)
    .map(({ _id, name, width, height, grid, levels, background, tokens }) => ({
      id: _id,
      name,
      background: (levels?.[0]?.background ?? background)?.src ?? null,
      width,
      height,
      grid: grid.size,
      tokens: tokens.map(({ _id: id, actorId, x, y }) => ({
        id,
        contact: actorId ?? "",
        x: Math.round(x),
        y: Math.round(y),
      })),
    }));
