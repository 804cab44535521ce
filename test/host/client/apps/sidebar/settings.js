import { DialogV2 } from "../api/dialog.js";
import { PlainApplication } from "../api/plain-application.js";
import { h, icon, label } from "../elements.js";
import { AbstractSidebarTab } from "./sidebar.js";

const group = (name, hint, control) =>
  h(
    "div.form-group",
    null,
    h("label", { for: control.id }, label(name)),
    control,
    hint && h("p.hint", null, label(hint)),
  );

function settingControl(name, { namespace, key, type, choices = type?.choices, range }) {
  const value = game.settings.get(namespace, key);
  const common = { name, id: `settings-config-${name}` };
  if (choices) {
    const option = ([id, text]) => h("option", { value: id, selected: id === String(value) }, label(text));
    const dtype = typeof value === "number" && "Number";
    return h("select", { ...common, "data-dtype": dtype }, Object.entries(choices).map(option));
  }
  if (typeof value === "boolean") return h("input", { ...common, type: "checkbox", checked: value });
  return h("input", { ...common, type: typeof value === "number" ? "number" : "text", value, ...range });
}

export class SettingsConfig extends PlainApplication {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: SettingsConfig.#save, closeOnSubmit: true },
  };

  async _renderHTML() {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const menuRow = ([key, menu]) => {
      const onClick = () => new menu.type().render(true);
      const data = { type: "button", "data-action": "openSubmenu", "data-key": key, onClick };
      return group(menu.name, menu.hint, h("button", data, icon(menu.icon), label(menu.label)));
    };
    const menus = [...game.settings.menus].filter(([, menu]) => mayModify || !menu.restricted);
    const settings = [...game.settings.settings].filter(
      ([, setting]) => setting.config && (mayModify || setting.scope !== "world"),
    );
    const rows = settings.map(([key, each]) => group(each.name, each.hint, settingControl(key, each)));
    return [
      h("div.standard-form.scrollable", null, menus.map(menuRow), rows),
      h("footer.form-footer", null, h("button", { type: "submit" }, "Save Changes")),
    ];
  }

  static async #save(_event, _form, formData) {
    for (const [name, value] of Object.entries(formData.object)) {
      const { namespace, key } = game.settings.settings.get(name);
      if (game.settings.get(namespace, key) !== value) await game.settings.set(namespace, key, value);
    }
  }
}

async function chooseTour() {
  const tours = [...game.tours].filter(([, tour]) => tour.config.display && tour.canStart);
  if (!tours.length) return ui.notifications.info("There are no tours.");
  const buttons = tours.map(([action, tour]) => ({ action, label: tour.title }));
  const key = await DialogV2.wait({ window: { title: "Tours" }, buttons });
  await game.tours.get(key)?.reset();
  return game.tours.get(key)?.start();
}

function switchTheme() {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  return game.settings.set("core", "uiConfig", { colorScheme: { applications: theme, interface: theme } });
}

export class Settings extends AbstractSidebarTab {
  static tabName = "settings";

  async _renderHTML() {
    const button = (app, glyph, text, onClick) =>
      h("button", { type: "button", "data-app": app, onClick }, icon(`fa-solid fa-${glyph}`), text);
    const system = h("div.system", null, `${game.system.title} ${game.system.version}`);
    return [
      h("section.info", null, h("h4.divider", null, "Game System"), system),
      h(
        "section.settings",
        null,
        h("h4.divider", null, "Settings"),
        button("configure", "gears", "Game Settings", () => game.settings.sheet.render({ force: true })),
        button("tours", "person-hiking", "Tours", chooseTour),
        button("theme", "circle-half-stroke", "Switch Theme", switchTheme),
      ),
      h("section.documentation"),
    ];
  }
}
