import "../styles/index.css";
import { registerApi } from "./foundry/api.ts";
import { registerDice } from "./foundry/dice/register.ts";
import { registerDocuments } from "./foundry/documents/register.ts";
import { registerLiveWorld } from "./foundry/live-world.ts";
import { registerModels } from "./foundry/models/register.ts";
import { registerKeyStore } from "./foundry/seals/key-store.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerRelay } from "./foundry/sync/register.ts";
import { registerUpkeep } from "./foundry/upkeep.ts";
import { registerHandEntry } from "./ui/dice/register.ts";
import { registerTemplateHelpers } from "./ui/frame/templates.ts";
import { registerPassphrase } from "./ui/passphrase/register.ts";

Hooks.once("init", () => {
  registerModels();
  registerDocuments();
  registerDice();
  registerSettings();
  registerKeyStore();
  registerLiveWorld();
  registerUpkeep();
  registerRelay();
  registerApi();
  registerTemplateHelpers();
  registerHandEntry();
  registerPassphrase();
});
