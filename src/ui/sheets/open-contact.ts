import type { Id } from "../../table/records.ts";

/** A GM gets the Contact's sheet. Players have no permission on it, and get a window with its public face. */
export async function openContact(id: Id): Promise<void> {
  const [{ ContactWindow }, { openSheet }] = await Promise.all([
    import("./contact/window.ts"),
    import("./documents.ts"),
  ]);
  if (game.user.isGM) await openSheet(game.actors.get(id));
  else await ContactWindow.open(id);
}
