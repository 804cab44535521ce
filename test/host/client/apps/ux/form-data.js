function cast(value, type) {
  if (Array.isArray(value)) return value.map((each) => cast(each, type));
  if (value === null) return null;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value !== "false" && Boolean(value);
  if (type === "JSON") return JSON.parse(value);
  return value;
}

function read(field) {
  const { type, value, dataset } = field;
  if (type === "checkbox") {
    if (!field.hasAttribute("value") || dataset.dtype === "Boolean") return field.checked;
    return field.checked ? cast(value, dataset.dtype) : null;
  }
  if (type === "select-multiple") {
    const values = [...field.selectedOptions].map((option) => option.value);
    return cast(values, dataset.dtype);
  }
  return cast(value, dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String"));
}

/** The whole form, typed, as a flat `object` keyed by field name. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  #object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map();
    for (const field of form.elements) {
      if (!field.name || ["BUTTON", "FIELDSET"].includes(field.tagName)) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) {
      if (fields[0].type === "radio") {
        const chosen = fields.find((field) => field.checked);
        this.set(name, chosen ? read(chosen) : null);
      } else this.set(name, fields.length > 1 ? fields.map(read) : read(fields[0]));
    }
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.set(image.dataset.edit, image.getAttribute("src"));
    }
  }

  get object() {
    return this.#object;
  }

  set(name, value) {
    this.#object[name] = value;
    super.set(name, value);
  }
}
