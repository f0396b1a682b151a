import tour from "../../../assets/tour.json" with { type: "json" };
import { footing, packageUrl } from "../../foundry/package.ts";
import "./tour.css";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const SIZE = { width: 232, height: 330 };
const MARGIN = 4;

/** The steps ask for clicks on the board, which Foundry's own tours block. So they show in a corner instead. */
class TourWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "footing-tour",
    classes: ["footing", "footing-tour"],
    window: { title: "FOOTING.tour.window" },
    position: SIZE,
    actions: { back: TourWindow.#back, next: TourWindow.#next },
  };

  static override PARTS = { body: { template: "systems/footing/templates/setup/tour.hbs" } };

  #step = 0;

  static async #back(this: TourWindow): Promise<void> {
    this.#step = Math.max(0, this.#step - 1);
    await this.render();
  }

  static async #next(this: TourWindow): Promise<void> {
    const isLast = this.#step === tour.steps.length - 1;
    if (!isLast) this.#step += 1;
    await (isLast ? this.close() : this.render());
  }

  protected override async _prepareContext() {
    const [number, count] = [this.#step + 1, tour.steps.length];
    return { ...tour.steps[this.#step], number, count, isFirst: number === 1, isLast: number === count, tabs: {} };
  }
}

let shown: TourWindow | undefined;

export async function startTour(): Promise<void> {
  await shown?.close({ animate: false });
  shown = new TourWindow({ position: { left: MARGIN, top: innerHeight - SIZE.height - MARGIN } });
  await shown.render({ force: true });
  shown.element.querySelector<HTMLElement>("[data-action=next]")?.focus();
}

/** Lists it under Tour Management, where players find it too. */
export async function registerTour(): Promise<void> {
  class FirstBlow extends foundry.nue.Tour {
    override start(): Promise<void> {
      return startTour();
    }
  }
  game.tours.register(footing().id, "firstBlow", await FirstBlow.fromJSON(packageUrl("assets/tour.json")));
}
