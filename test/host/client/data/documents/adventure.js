import { ADVENTURE_CONTENT, DOCUMENTS } from "../constants.js";
import { Document } from "../document.js";
import { Hooks } from "../hooks.js";
import { isEmpty } from "../objects.js";
import { getDocumentClass } from "../uuids.js";

export class Adventure extends Document {
  static documentName = "Adventure";

  async prepareImport() {
    const plan = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const content = this.toObject();
    for (const documentName of ADVENTURE_CONTENT) {
      for (const source of content[DOCUMENTS[documentName].collection]) {
        const present = game.collections.get(documentName).has(source._id);
        (plan[present ? "toUpdate" : "toCreate"][documentName] ??= []).push(source);
        plan.documentCount++;
      }
    }
    return plan;
  }

  /** Documents that are already in the world are overwritten whole, without their preUpdate hooks. */
  async importContent({ toCreate, toUpdate }) {
    const result = { created: {}, updated: {} };
    for (const [name, sources] of Object.entries(toCreate)) {
      result.created[name] = await getDocumentClass(name).createDocuments(sources, { keepId: true });
    }
    for (const [name, sources] of Object.entries(toUpdate)) {
      const options = { diff: false, recursive: false, noHook: true };
      result.updated[name] = await getDocumentClass(name).updateDocuments(sources, options);
    }
    return result;
  }

  async import({ dialog = true, ...options } = {}) {
    const plan = await this.prepareImport(options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, plan.toCreate, plan.toUpdate)) return nothing;
    if (dialog && !isEmpty(plan.toUpdate)) {
      const confirmed = await foundry.applications.api.DialogV2.confirm({
        window: { title: "Overwrite existing documents?" },
        content: "<p>Part of this adventure is already in the world, and will be replaced.</p>",
      });
      if (!confirmed) return nothing;
    }
    const result = await this.importContent(plan);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
