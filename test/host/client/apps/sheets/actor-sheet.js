import { documentClass } from "../elements.js";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.js";
import { DocumentSheetV2 } from "./document-sheet.js";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.isToken ? this.document.token : null;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const item = this.actor.items.get(event.currentTarget.dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }

  _onDragOver() {}

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false) return;
    if (!["Actor", "Item", "Folder"].includes(data.type)) return;
    await this._onDropDocument(event, await documentClass(data.type).fromDropData(data));
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`](event, dropped)) ?? null;
  }

  /** An item from elsewhere is copied, never moved. */
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return documentClass("Item").create(item.toObject(), { parent: this.actor, keepId });
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children]
      .map((sibling) => sibling.dataset.itemId)
      .filter((id) => id !== item.id && this.actor.items.has(id));
    ids.splice(ids.indexOf(row.dataset.itemId), 0, item.id);
    const updates = ids.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
