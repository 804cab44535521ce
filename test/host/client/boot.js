// Starts the game page, in Foundry's order.
import { installApplications, renderInterface } from "./apps/index.js";
import { getRoute } from "./data/files.js";
import { installGlobals } from "./data/globals.js";
import { connect } from "./data/socket.js";
import { randomID } from "./data/text.js";
import { HANDLERS, loadDocuments, loadSettings } from "./data/world.js";

const { prefix, userId } = document.documentElement.dataset;
globalThis.ROUTE_PREFIX = prefix;

const address = `ws://${location.host}${getRoute("socket")}?user=${userId}&tab=${randomID()}`;
const { data, listen } = await connect(address);

installGlobals(data);
loadSettings(data);
installApplications();
// A hosting service may load a script from another address than the one that its chunks know it by.
for (const path of data.system.esmodules ?? [])
  await import(`${getRoute(`systems/${data.system.id}/${path}`)}?hosted`);

Hooks.callAll("init");
await game.i18n.initialize();
Hooks.callAll("i18nInit");
loadDocuments(data);
Hooks.callAll("setup");
await renderInterface();
listen(HANDLERS);
game.ready = true;
Hooks.callAll("ready");
