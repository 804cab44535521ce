// Small questions. Everything given to them is plain text.
import { LIMITS } from "../../table/limits.ts";
import { t } from "../text/index.ts";

export interface Question {
  title: string;
  /** One paragraph, or several. */
  text: string | string[];
  /** The first is the default. A button to cancel is added. */
  choices: { id: string; label: string; icon?: string }[];
  /** Asks too for a line of text, or for one of `options`. */
  input?: { label: string; value?: string; password?: boolean; options?: { value: string; label: string }[] };
}

export interface Reply {
  choice: string;
  text: string;
}

const escape = (text: string) => foundry.utils.escapeHTML(text);

function fieldOf({ label, value = "", password, options }: NonNullable<Question["input"]>): string {
  const list = options?.map(
    (option) => `<option value="${escape(option.value)}">${escape(option.label)}</option>`,
  );
  const control = list
    ? `<select class="s3-input" name="reply" autofocus>${list.join("")}</select>`
    : `<input class="s3-input" name="reply" type="${password ? "password" : "text"}" maxlength="${LIMITS.line}" value="${escape(value)}" autofocus>`;
  return `<label class="s3-field"><span class="s3-label">${escape(label)}</span>${control}</label>`;
}

function contentOf({ text, input }: Question): string {
  const paragraphs = [text].flat().map((paragraph) => `<p class="s3-prose">${escape(paragraph)}</p>`);
  return `<div class="s3-stack">${paragraphs.join("")}${input ? fieldOf(input) : ""}</div>`;
}

/** Null when the user cancels or closes the dialog. */
export async function askUser(question: Question): Promise<Reply | null> {
  const buttons = question.choices.map(({ id, label, icon }, index) => ({
    action: id,
    label,
    icon: `fa-solid ${icon ?? "fa-check"}`,
    default: index === 0,
    callback: (_event: Event, button: HTMLButtonElement): Reply => ({
      choice: id,
      text: button.form?.querySelector<HTMLInputElement>("[name=reply]")?.value ?? "",
    }),
  }));
  const reply: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["subterfuge", "s3-window", "s3-dialog"],
    window: { title: question.title },
    position: { width: 470 },
    content: contentOf(question),
    buttons: [...buttons, { action: "cancel", label: t("Kit.cancel"), icon: "fa-solid fa-xmark" }],
    rejectClose: false,
  });
  // A button with no callback answers with its action's name.
  return typeof reply === "object" ? (reply as Reply | null) : null;
}

export async function confirm(
  title: string,
  text: string | string[],
  yes = t("Kit.goAhead"),
): Promise<boolean> {
  return (await askUser({ title, text, choices: [{ id: "yes", label: yes }] })) !== null;
}
