// A new world's greeting for the GM: play a ready mission, generate one, or start empty.
import { currentWorld } from "../../foundry/live-world.ts";
import { causeOf } from "../../foundry/warn.ts";
import type { Id } from "../../table/records.ts";
import type { User } from "../../table/world.ts";
import { openDesk, openStart } from "../desk/open.ts";
import { cardFace, LiveWindow, notify, template } from "../frame/index.ts";
import type { ApplicationOptions, FieldValue, Parts, View } from "../frame/index.ts";
import { openGenerator } from "../prep/open.ts";
import { counted, t } from "../text/index.ts";
import { helpButtons, onHelp } from "./help.ts";
import type { ReadyMission, ReadySpy } from "./ready-made.ts";
import { hasLivingSpy } from "./register.ts";

const WAYS = [
  { action: "ready", type: "objective", icon: "fa-folder-open", look: "primary" },
  { action: "generate", type: "contact", icon: "fa-dice", look: "" },
  { action: "empty", type: "character", icon: "fa-pen-nib", look: "" },
];

const players = (): User[] => Object.values(currentWorld().users).filter(({ gm }) => !gm);

export class GMWelcome extends LiveWindow {
  static override DEFAULT_OPTIONS: ApplicationOptions = {
    classes: ["s3-welcome"],
    window: { title: "S3.Welcome.title", icon: "fa-solid fa-door-open" },
    // It opens before the table panel is there to be avoided.
    position: { width: 720, top: 56, left: 412 },
  };

  static override PARTS: Parts = {
    ways: { template: template("welcome/ways") },
    ready: { template: template("welcome/ready") },
    footer: { template: template("welcome/footer") },
  };

  #missions: ReadyMission[] = [];
  #spies: ReadySpy[] = [];
  /** Set once the GM has asked for a ready mission. */
  #mission: ReadyMission | undefined;
  /** The GM's own choices of a spy for a player. An empty id leaves it to the player. */
  readonly #dealt = new Map<Id, Id>();
  #busy = false;
  /** Loaded with the missions, since this window opens at start-up. */
  #readyMade?: typeof import("./ready-made.ts");

  /** The spies of the mission's own era come first. */
  #free(): ReadySpy[] {
    const fits = ({ era }: ReadySpy) => Number(era === this.#mission?.era);
    return this.#spies.filter((ready) => this.#readyMade?.canDeal(ready)).sort((a, b) => fits(b) - fits(a));
  }

  /** Each player with no spy gets the next free one, unless the GM has chosen otherwise. */
  #deal(): { player: User; ready: ReadySpy | undefined }[] {
    const free = this.#free();
    const waiting = players().filter(({ id }) => !hasLivingSpy(id));
    const chosen = waiting.map(({ id }) => this.#dealt.get(id));
    const rest = free.filter(({ spy }) => !chosen.includes(spy.id));
    return waiting.map((player, seat) => ({
      player,
      ready: chosen[seat] === undefined ? rest.shift() : free.find(({ spy }) => spy.id === chosen[seat]),
    }));
  }

  #readyView(mission: ReadyMission) {
    const pair = (first: string, second: string) => t("Desk.pair", { first, second });
    return {
      missions: this.#missions.map(({ id, name, img, briefing, era, contacts }) => ({
        id,
        name,
        img,
        briefing,
        note: pair(t(`Era.${era}`), counted("Welcome.contacts", contacts)),
        chosen: id === mission.id,
      })),
      seats: this.#deal().map(({ player, ready }) => ({
        label: player.name,
        name: player.id,
        none: t("Welcome.ownChoice"),
        options: this.#free().map(({ spy, era }) => ({
          value: spy.id,
          label: pair(spy.name, t(`Era.${era}`)),
          chosen: spy === ready?.spy,
        })),
      })),
      hint: t(players().length ? "Welcome.dealHint" : "Welcome.noPlayers"),
    };
  }

  override view(): View {
    const disabled = this.#busy;
    if (this.#mission) {
      const label = t(disabled ? "Welcome.importing" : "Welcome.setUp");
      const back = { action: "back", label: t("Welcome.back"), icon: "fa-arrow-left", disabled };
      const go = { action: "play", label, icon: "fa-play", look: "primary", disabled };
      return { ready: this.#readyView(this.#mission), footer: { buttons: [back, go] } };
    }
    const ways = WAYS.map(({ action, type, icon, look }) => ({
      ...cardFace("mission"),
      type,
      typeIcon: icon,
      typeLabel: t(`Welcome.${action}.label`),
      name: t(`Welcome.${action}.name`),
      description: t(`Welcome.${action}.text`),
      buttons: [{ action, label: t(`Welcome.${action}.go`), look: `wide ${look}`, disabled }],
    }));
    return { ways: { ways }, footer: { buttons: helpButtons(["gm", "design", "player"]) } };
  }

  override onField(name: string, value: FieldValue): void {
    if (name === "mission") this.#mission = this.#missions.find(({ id }) => id === value);
    else {
      // A spy has one player, so whoever had this one is dealt another.
      for (const [player, spy] of this.#dealt) if (value && spy === value) this.#dealt.delete(player);
      this.#dealt.set(name, String(value ?? ""));
    }
    this.refresh();
  }

  override async onAction(action: string, { dataset }: HTMLElement): Promise<void> {
    if (action === "ready") await this.#work(() => this.#offerMissions());
    else if (action === "play") await this.#work(() => this.#play());
    else if (action === "generate") await this.close().then(openGenerator);
    else if (action === "empty") await this.close().then(openDesk);
    else if (action === "back") this.#mission = undefined;
    else await onHelp(this, action, dataset.id ?? "");
    this.refresh();
  }

  async #work(task: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.refresh();
    try {
      await task();
    } catch (error) {
      notify(t("Welcome.failed", { cause: causeOf(error) }), "error");
    } finally {
      this.#busy = false;
    }
  }

  async #offerMissions(): Promise<void> {
    const { readyMissions, readySpies } = (this.#readyMade = await import("./ready-made.ts"));
    [this.#missions, this.#spies] = await Promise.all([readyMissions(), readySpies()]);
    const { missions } = currentWorld();
    const isFresh = ({ id }: ReadyMission) => (missions[id]?.status ?? "prepared") === "prepared";
    this.#mission = this.#missions.find(isFresh) ?? this.#missions[0];
    if (!this.#mission) notify(t("Welcome.noMissions"), "error");
  }

  async #play(): Promise<void> {
    const { dealSpy, importMission } = await import("./ready-made.ts");
    const [mission, deal] = [this.#mission, this.#deal()];
    if (!mission || !(await importMission(mission))) return;
    // A GM who has no players yet can try the mission alone.
    const own = players().length ? [] : this.#free().filter(({ era }) => era === mission.era);
    await Promise.all([
      ...deal.map(({ player, ready }) => ready && dealSpy(ready, player.id)),
      ...own.map((ready) => dealSpy(ready)),
    ]);
    await this.close();
    await openStart(mission.id);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (!game.user.getFlag("subterfuge", "greeted")) void game.user.setFlag("subterfuge", "greeted", true);
  }
}
