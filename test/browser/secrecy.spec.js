// Plays one session several times, changing only what is hidden, and compares the player's side.
import { attempt, sendVia, worldOf } from "./fixtures/commands.js";
import { expect, test } from "./fixtures/index.js";
import { openSheet, openTab } from "./fixtures/interface.js";
import {
  ADA,
  BRAM,
  HIDDEN,
  LOCKS,
  lockAction,
  rollWell,
  ROTA,
  startOperation,
} from "./fixtures/operation.js";

/** A seal keeps its length and its key's name. The specs' own ids, which end in zeros, are kept too. */
const normalised = (text) =>
  text
    .replace(/(?<=s3v1\.[\w-]{16}\.)[\w-]+/g, (ciphertext) => "#".repeat(ciphertext.length))
    .replace(/(?<![a-z\d])[a-z\d]{16}(?![a-z\d])/gi, (id) => (id.endsWith("000") ? id : "<id>"))
    .replace(/\b\d{13}\b/g, "<time>")
    .replace(/(<time[^>]*>)[^<]*/g, "$1");

/** The whole page once it has stopped changing, attributes and tooltips included. */
async function pageOf(seat) {
  const read = () =>
    seat.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      return document.body.innerHTML;
    });
  const html = await read();
  return html === (await read()) ? normalised(html).replaceAll("><", ">\n<") : pageOf(seat);
}

async function playSession({ host, seat }, { target, ...hidden }) {
  host.reset();
  const gm = await seat("Gamemaster");
  await startOperation(gm, hidden);
  const ada = await seat("Player 1");
  await openTab(ada, "chat");
  await openSheet(ada, `Actor.${BRAM}`);
  await openSheet(ada, `Actor.${ADA}`);
  const shown = [];
  const look = async () => {
    await expect.poll(async () => (await worldOf(ada)).table).toEqual((await worldOf(gm)).table);
    shown.push(await pageOf(ada));
  };

  const action = await lockAction(gm, ada, { target, extract: ROTA });
  await look();
  await rollWell(gm, ada, action);
  const [secret] = Object.keys((await worldOf(gm)).characters[ADA].secrets);
  await openSheet(ada, `Actor.${ADA}.Item.${secret}`);
  await look();
  await sendVia(gm, ada, { kind: "show", character: ADA, secret });
  await attempt(gm, { kind: "giveBackAll" });
  // The session stops one step short of the reveal.
  await sendVia(gm, ada, {
    kind: "commit",
    plan: { character: ADA, trait: { kind: "skill", skill: LOCKS }, secret },
  });
  await look();

  const received = host.received("Player 1").map(({ text }) => normalised(text));
  await Promise.all([gm.context().close(), ada.context().close()]);
  return { received, shown };
}

test("nothing hidden makes a difference to a player", { tag: "@faults" }, async ({ host, seat }) => {
  const play = (changes) => playSession({ host, seat }, { ...HIDDEN, target: 2, ...changes });
  const first = await play({});
  expect(first.received.join()).toContain("#".repeat(56));
  expect(first.shown.at(-1)).toContain("The rota");

  const sealed = await play({ rating: -3, falsehood: 1, target: -1 });
  expect(sealed.received).toEqual(first.received);
  expect(sealed.shown).toEqual(first.shown);

  const prose = await play({ role: "The mastermind of it all", layer: "core", spare: 3 });
  expect(prose.shown).toEqual(first.shown);
  // Prose does reach the browser, which also shows that the comparison can tell sessions apart.
  expect(prose.received).not.toEqual(first.received);
});
