// Pan and zoom. It writes the stage's transform itself, so moving about renders nothing.
import { CARD, type Box, type Point } from "../../prep/web/geometry.ts";

const ZOOM = { least: 0.08, most: 2, mostFitted: 1.1, far: 0.72 };
const MARGIN = 14;

export class Camera {
  /** The point of the board in the middle of the frame. */
  #centre: Point = { x: 0, y: 0 };
  #zoom = 1;
  /** It fits its view by itself until the user moves it. */
  #fitting = true;
  #bounds: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** What it fits in place of the whole web: a selected card and its neighbours. */
  #subject: Box | null = null;
  #frame: HTMLElement | null = null;
  #observer?: ResizeObserver;

  /** Call after each render, which wipes the transform. */
  attach(frame: HTMLElement | null, bounds = this.#bounds, subject: Box | null = null): void {
    this.#bounds = bounds;
    this.#subject = subject;
    const isNew = frame !== this.#frame;
    if (isNew) {
      this.#observer?.disconnect();
      this.#observer = new ResizeObserver(() => this.#apply(true));
      if (frame) this.#observer.observe(frame);
    }
    this.#frame = frame;
    // A glide starts from where the view was.
    if (!isNew) this.#write(false);
    this.#apply(!isNew);
  }

  fit(): void {
    this.#fitting = true;
    this.#subject = null;
    this.#apply(true);
  }

  /** By pixels of the screen. */
  pan(x: number, y: number): void {
    this.#moveTo({ x: this.#centre.x - x / this.#zoom, y: this.#centre.y - y / this.#zoom });
  }

  /** `about` is a point of the screen, which stays where it is. */
  zoomBy(factor: number, about?: Point): void {
    const before = this.#zoom;
    this.#zoom = Math.min(ZOOM.most, Math.max(Math.min(ZOOM.least, before), before * factor));
    const frame = this.#frame?.getBoundingClientRect();
    const shift = 1 / before - 1 / this.#zoom;
    const x = about && frame ? about.x - frame.left - frame.width / 2 : 0;
    const y = about && frame ? about.y - frame.top - frame.height / 2 : 0;
    this.#moveTo({ x: this.#centre.x + x * shift, y: this.#centre.y + y * shift });
  }

  /** Pans just far enough to bring a card into view. */
  show(card: Point): void {
    if (!this.#frame || this.#fitting) return;
    const near = (centre: number, target: number, frame: number, size: number) => {
      const reach = Math.max(0, (frame / 2 - MARGIN) / this.#zoom - size / 2);
      return Math.min(target + reach, Math.max(target - reach, centre));
    };
    this.#moveTo({
      x: near(this.#centre.x, card.x, this.#frame.clientWidth, CARD.width),
      y: near(this.#centre.y, card.y, this.#frame.clientHeight, CARD.height),
    });
  }

  /** The middle of the frame stays over the web, so that it cannot be lost. */
  #moveTo({ x, y }: Point): void {
    const within = (value: number, centre: number, size: number) =>
      Math.min(centre + size / 2, Math.max(centre - size / 2, value));
    const bounds = this.#bounds;
    this.#centre = { x: within(x, bounds.x, bounds.width), y: within(y, bounds.y, bounds.height) };
    this.#fitting = false;
    this.#apply();
  }

  #apply(glide = false): void {
    const frame = this.#frame;
    if (!frame?.clientHeight) return;
    if (this.#fitting) {
      const { x, y, width, height } = this.#subject ?? this.#bounds;
      const room = (side: number, size: number) => Math.max(1, side - 2 * MARGIN) / Math.max(1, size);
      this.#centre = { x, y };
      this.#zoom = Math.min(
        ZOOM.mostFitted,
        room(frame.clientWidth, width),
        room(frame.clientHeight, height),
      );
    }
    this.#write(glide);
  }

  #write(glide: boolean): void {
    const stage = this.#frame?.querySelector<HTMLElement>(".s3-stage");
    if (!stage) return;
    stage.toggleAttribute("data-gliding", glide);
    stage.toggleAttribute("data-far", this.#zoom < ZOOM.far);
    stage.style.transform = `scale(${this.#zoom}) translate(${-this.#centre.x}px, ${-this.#centre.y}px)`;
  }
}
