// A seal that will not open is never guessed: the GM gives the passphrase, or the value.
import { currentWorld } from "../../foundry/live-world.ts";
import { tryPassphrase } from "../../foundry/seals/passphrase.ts";
import { supplyValue } from "../../foundry/seals/vault.ts";
import { LADDER } from "../../rules/ladder.ts";
import type { Refusal } from "../../table/refusals.ts";
import { askUser } from "../frame/index.ts";
import { rankLabel, t } from "../text/index.ts";

type Seal = NonNullable<Refusal["seal"]>;

function describe({ value, holds }: Seal): string {
  if (holds === "target") return t("Prompt.Seal.target");
  const held = Object.values(currentWorld().characters).flatMap(({ secrets }) => Object.values(secrets));
  const name = held.find(({ falsehood }) => falsehood === value)?.name;
  return name ? t("Prompt.Seal.falsehood", { name }) : t("Prompt.Seal.someFalsehood");
}

async function askForValue(seal: Seal): Promise<boolean> {
  const values =
    seal.holds === "target"
      ? LADDER.map((rank) => ({ value: String(rank), label: rankLabel(rank) }))
      : ["true", "false"].map((truth, value) => ({ value: String(value), label: t(`Cards.${truth}`) }));
  const reply = await askUser({
    title: t("Prompt.Seal.title"),
    text: [describe(seal), t("Prompt.Seal.valueText")],
    input: { label: t("Prompt.Seal.value"), options: values },
    choices: [{ id: "supply", label: t("Prompt.Seal.supply") }],
  });
  if (reply) supplyValue(seal.value, Number(reply.text));
  return reply !== null;
}

/** Resolves to whether the seal can now be opened. */
export async function askAboutSeal(seal: Seal, advice = t("Prompt.Seal.advice")): Promise<boolean> {
  const reply = await askUser({
    title: t("Prompt.Seal.title"),
    text: [describe(seal), advice],
    input: { label: t("Prompt.Seal.passphrase"), password: true },
    choices: [
      { id: "unlock", label: t("Prompt.Seal.unlock"), icon: "fa-key" },
      { id: "value", label: t("Prompt.Seal.giveValue"), icon: "fa-pen" },
    ],
  });
  if (!reply) return false;
  if (reply.choice === "value") return askForValue(seal);
  if (reply.text && (await tryPassphrase(reply.text, seal.value))) return true;
  return askAboutSeal(seal, t("Prompt.Seal.wrong"));
}
