// Faces for the Dice So Nice module. It animates the Rolls in a chat message itself, so we start no animation.

interface Dice3D {
  addSystem(system: { id: string; name: string }, mode: string): void;
  addColorset(colorset: Record<string, string>): void;
  addDicePreset(
    preset: { type: string; labels: string[]; system: string; colorset: string },
    shape: string,
  ): void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: Dice3D) => void;
    }
  }
}

// One is light and one dark, so they differ without colour too.
const PRESETS = [
  {
    kind: "power",
    type: "dp",
    labels: ["", "", "", "", "+", "+"],
    foreground: "#14331f",
    background: "#cfe8c9",
  },
  {
    kind: "vampire",
    type: "dv",
    labels: ["−", "−", "", "", "", ""],
    foreground: "#ffffff",
    background: "#5c1018",
  },
];

export function registerDiceSoNice(): void {
  Hooks.once("diceSoNiceReady", (dice3d) => {
    const name = game.system.title;
    dice3d.addSystem({ id: "subterfuge", name }, "default");
    for (const { kind, type, labels, foreground, background } of PRESETS) {
      const colorset = `subterfuge-${kind}`;
      const description = game.i18n.localize(`S3.Dice.${kind}`);
      dice3d.addColorset({
        name: colorset,
        description,
        category: name,
        foreground,
        background,
        edge: background,
      });
      dice3d.addDicePreset({ type, labels, system: "subterfuge", colorset }, "d6");
    }
  });
}
