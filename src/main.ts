import "../styles/index.css";
import { registerDice } from "./foundry/dice/register.ts";
import { registerDocuments } from "./foundry/documents/register.ts";
import { registerLiveWorld } from "./foundry/live-world.ts";
import { registerModels } from "./foundry/models/register.ts";
import { registerKeyStore } from "./foundry/seals/key-store.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerTemplateHelpers } from "./ui/frame/templates.ts";

Hooks.once("init", () => {
  registerModels();
  registerDocuments();
  registerDice();
  registerSettings();
  registerKeyStore();
  registerLiveWorld();
  registerTemplateHelpers();
});
