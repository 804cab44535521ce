// Who may do what, on stored data. The server enforces it; clients only ask.
import { CONSTANTS, LEVELS, ROLES } from "./constants.js";

export const isGM = (user) => user.role >= ROLES.ASSISTANT;

/** `granted` is the world's core.permissions setting: the roles that hold each permission. */
export function hasPermission(user, permission, granted = {}) {
  const known = CONSTANTS.USER_PERMISSIONS[permission];
  if (!known) throw new Error(`The test host does not offer the permission ${permission}.`);
  if (user.role === ROLES.GAMEMASTER) return true;
  return (
    user.permissions[permission] ?? granted[permission]?.includes(user.role) ?? user.role >= known.defaultRole
  );
}

/** A target is `{documentName, source, parent}`, with a target as its parent; a token's also has `actor`. */
export function ownershipLevel(user, target) {
  const { documentName, source, parent, actor } = target;
  if (isGM(user)) return LEVELS.OWNER;
  if (documentName === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (documentName === "Token") return actor ? ownershipLevel(user, actor) : LEVELS.NONE;
  if (source.author === user._id) return LEVELS.OWNER;
  if (documentName === "Item" && parent) return ownershipLevel(user, parent);
  const levels = [source.ownership?.[user._id], source.ownership?.default];
  const level = levels.find((given) => given !== undefined && given !== LEVELS.INHERIT);
  return level ?? (parent ? ownershipLevel(user, parent) : LEVELS.NONE);
}

export function packLevel(user, ownership) {
  const levels = Object.entries(ownership).map(([role, level]) =>
    user.role >= ROLES[role] ? LEVELS[level] : 0,
  );
  return Math.max(LEVELS.NONE, ...levels);
}

const CREATE = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" };
const GM_KEYS = ["ownership", "author", "role", "permissions"];

export function mayModify(user, action, target, { changes = {}, granted } = {}) {
  const { documentName, source, parent } = target;
  const can = (permission) => hasPermission(user, permission, granted);
  const owns = (what) => ownershipLevel(user, what) === LEVELS.OWNER;
  if (documentName === "Setting") return source.user === user._id || can("SETTINGS_MODIFY");
  if (isGM(user)) return documentName !== "User" || Math.max(source.role, changes.role ?? 0) <= user.role;
  if (documentName === "Macro" && (changes.type ?? source.type) === "script" && !can("MACRO_SCRIPT"))
    return false;
  if (action === "update")
    return owns(target) && !GM_KEYS.some((key) => key in changes || `==${key}` in changes);
  if (documentName === "Token")
    return can(action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE") && owns(target);
  if (parent) return owns(parent);
  if (documentName === "ChatMessage" || documentName === "Macro") return source.author === user._id;
  if (action === "create") return documentName in CREATE && can(CREATE[documentName]);
  return documentName === "JournalEntry" && owns(target);
}
