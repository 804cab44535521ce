// What travels on the system socket. No message names its sender: the server does.
import * as v from "valibot";
import { IdSchema } from "../table/commands.ts";
import type { Refusal } from "../table/refusals.ts";

export type Answer = { ok: true } | { ok: false; refusal: Refusal };

export const ACCEPTED: Answer = { ok: true };

export const refused = (reason: string, data?: Refusal["data"]): Answer => ({
  ok: false,
  refusal: data ? { reason, data } : { reason },
});

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
// Only the writer's answers are heeded, so the rest of a refusal is taken on trust.
const RefusalSchema = v.custom<Refusal>((value) => v.is(v.object({ reason: v.string() }), value));
const AnswerSchema = v.variant("ok", [
  v.object({ ok: v.literal(true) }),
  v.object({ ok: v.literal(false), refusal: RefusalSchema }),
]);

/** `term` names one claim to be the writer, so a message meant for an earlier writer reaches no later one. */
const MessageSchema = v.variant("type", [
  v.object({
    type: v.literal("request"),
    term: IdSchema,
    tab: IdSchema,
    /** Counts the tab's commands. */
    serial: count,
    /** The table's version when the command was first sent. */
    since: count,
    /** True when the sender has waited in vain. */
    again: v.boolean(),
    command: v.unknown(),
  }),
  v.object({ type: v.literal("answer"), term: IdSchema, tab: IdSchema, serial: count, answer: AnswerSchema }),
  v.object({ type: v.picklist(["probe", "alive", "released"]), term: IdSchema }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type Request = Extract<Message, { type: "request" }>;

export function readMessage(payload: unknown): Message | null {
  const result = v.safeParse(MessageSchema, payload, { abortEarly: true });
  return result.success ? result.output : null;
}
