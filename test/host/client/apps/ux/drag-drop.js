/** Binds through the `ondrag…` properties, so binding again replaces the handlers. */
export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event, action) {
    return this.callbacks[action]?.(event);
  }

  bind(root) {
    const canDrag = Boolean(this.dragSelector) && this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? root.querySelectorAll(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = canDrag ? (event) => this.#start(event) : null;
      element.ondragend = canDrag ? (event) => this.callback(event, "dragend") : null;
    }
    const canDrop = this.can("drop", this.dropSelector);
    const whole = !this.dropSelector || root.matches(this.dropSelector);
    for (const element of whole ? [root] : root.querySelectorAll(this.dropSelector)) {
      for (const action of ["dragover", "drop", "dragenter", "dragleave"]) {
        element[`on${action}`] = canDrop ? (event) => this.#over(event, action) : null;
      }
    }
    return this;
  }

  #start(event) {
    this.callback(event, "dragstart");
    if (event.dataTransfer.items.length) event.stopPropagation();
  }

  #over(event, action) {
    if (action === "dragover" || action === "drop") event.preventDefault();
    this.callback(event, action);
  }
}

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

/** The attributes that make one of the host's own elements a drop target. */
export const dropTarget = (onDrop) => ({
  onDragover: (event) => event.preventDefault(),
  onDrop: (event) => {
    event.preventDefault();
    event.stopPropagation();
    return onDrop(getDragEventData(event), event);
  },
});
