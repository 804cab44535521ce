export class AudioHelper {
  /** Fetches the sound, so that a wrong path is an error. Core's own sounds are not here, and are silent. */
  static async play({ src, volume = 1 }, broadcast = false) {
    if (broadcast) throw new Error("The test host does not play sounds on other clients.");
    if (src.startsWith("sounds/")) return;
    const response = await fetch(src);
    if (!response.ok) throw new Error(`The sound ${src} was not found.`);
    const sound = Object.assign(new Audio(src), { volume });
    // A browser refuses sound until its user has touched the page.
    await sound.play().catch(() => {});
  }
}
