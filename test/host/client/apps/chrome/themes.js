const prefersLight = () => matchMedia("(prefers-color-scheme: light)").matches;

/** An empty choice follows the browser. The interface has a theme of its own, apart from the windows'. */
export function applyTheme() {
  const { colorScheme = {} } = game.settings.get("core", "uiConfig");
  const paint = (element, choice) => {
    element.classList.remove("theme-light", "theme-dark");
    element.classList.add(`theme-${choice || (prefersLight() ? "light" : "dark")}`);
  };
  paint(document.body, colorScheme.applications);
  const chrome = document.getElementById("interface");
  chrome.classList.add("themed");
  paint(chrome, colorScheme.interface);
}

export function installThemes() {
  game.settings.register("core", "uiConfig", {
    scope: "client",
    config: false,
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", applyTheme);
  applyTheme();
}
